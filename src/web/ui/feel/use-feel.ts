/** Sound and celebration. Both load at their first use, and play goes on if they can't. */
import { useEffect } from 'preact/hooks';
import type { MatchEvent } from '../../../match/change.js';
import type { Screen } from '../../../present/screen.js';
import { momentOf } from '../../../present/story.js';
import { preferences } from '../../storage/preferences.js';
import { useEvents } from '../play/use-events.js';
import type { Cue } from './sounds.js';

function cueFor({ kind }: MatchEvent, { ending }: Screen): Cue | undefined {
  if (kind === 'round-ended') return ending?.tone === 'plain' ? undefined : ending?.tone;
  // The last guess of a round leaves the sound to its ending.
  return !ending && (kind === 'hit' || kind === 'miss') ? kind : undefined;
}

const ignore = (): void => {};

let celebration: Promise<() => void> | undefined;

export function useFeel(screen: Screen): void {
  const isOver = Boolean(screen.ending);
  // It belongs to the round that was won, and would slow the first taps of the next.
  useEffect(() => (isOver ? () => celebration?.then((end) => end()) : undefined), [isOver]);
  useEvents(screen, (event) => {
    const { board } = screen;
    const cue = cueFor(event, screen);
    if (cue && board && !preferences().muted)
      import('./sounds.js').then(({ sound }) => sound(cue, momentOf(board).progress)).catch(ignore);
    if (cue === 'won' && !matchMedia('(prefers-reduced-motion: reduce)').matches)
      celebration = import('./confetti.js').then(
        ({ celebrate }) => celebrate(),
        () => ignore,
      );
  });
}
