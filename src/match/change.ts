/** What an action comes to: the next match and what happened, or a refusal. */
import type { Hint } from '../engine/advice.js';
import type { Refusal, Result } from '../engine/result.js';
import type { Match } from './match.js';

/** What has just happened, so that nothing has to compare two matches. */
export type MatchEvent =
  | { readonly kind: 'round-began' | 'round-ended' | 'match-finished' | 'move-undone' }
  | { readonly kind: 'hit' | 'miss' | 'repeat' | 'turn-passed'; readonly seat: number }
  | { readonly kind: 'clue-shown'; readonly seat: number | null }
  | { readonly kind: 'hinted'; readonly seat: number; readonly hint: Hint | null }
  | { readonly kind: 'computer-hit' | 'computer-missed' | 'answer-undone'; readonly key: string };

export type MatchRefusal =
  | Refusal
  | { readonly code: 'not-now' | 'not-your-turn' | 'no-seat' | 'no-clue' | 'no-hints' }
  | { readonly code: 'name-taken' | 'nothing-to-undo' | 'bad-word' }
  | {
      readonly code: 'bad-name' | 'too-many-seats' | 'bad-shape' | 'bad-places';
      readonly max: number;
    }
  | { readonly code: 'too-few-seats'; readonly min: number }
  | { readonly code: 'place-taken'; readonly place: number; readonly key: string };

export interface Change {
  readonly match: Match;
  readonly events: readonly MatchEvent[];
}

export type Stepped = Result<Change, MatchRefusal>;

export const change = (match: Match, ...events: MatchEvent[]): Stepped => ({
  ok: true,
  value: { match, events },
});

export const refuse = (refusal: MatchRefusal): Result<never, MatchRefusal> => ({
  ok: false,
  refusal,
});

export const NOT_NOW = refuse({ code: 'not-now' });

/** Makes a second change after the first, and keeps the events of both. */
export function andThen(first: Stepped, next: (match: Match) => Stepped): Stepped {
  if (!first.ok) return first;
  const second = next(first.value.match);
  return second.ok
    ? change(second.value.match, ...first.value.events, ...second.value.events)
    : second;
}
