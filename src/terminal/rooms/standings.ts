import { gameText } from '../../i18n/text/game.js';
import { setterNote } from '../../present/room.js';
import type { Screen } from '../../present/screen.js';

const LEADERS = 5;

/** What concerns the player comes before the leaders, who are what a small window cuts. */
export function leaderLines(screen: Screen): string[] {
  const { view, summary, place, standings, format } = screen;
  const { phase, missed } = view;
  if (phase !== 'result' && phase !== 'finished') return [setterNote(screen)].filter(Boolean);
  const leaders = format.wonBy === 'everyone' ? [] : standings.slice(0, LEADERS);
  return [
    phase === 'finished' ? summary : '',
    place,
    missed.length > 0
      ? `${gameText.wordsToPractise()}: ${missed.map(({ text }) => text).join(', ')}`
      : '',
    ...leaders.filter(({ won }) => won > 0).map(gameText.standing),
  ].filter(Boolean);
}
