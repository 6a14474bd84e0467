/** How a pupil did on each word. A teacher is told this, however the words were played. */
import * as v from 'valibot';
import { MAX_INPUT_UNITS, MAX_MISSES } from '../engine/rules.js';
import type { Outcome, PlayedRound } from './match.js';
import { cleaned, whole } from './schemas.js';

export const MarkSchema = v.object({
  text: cleaned(MAX_INPUT_UNITS),
  won: v.boolean(),
  misses: whole(0, MAX_MISSES),
  hinted: v.boolean(),
});

export type Mark = Readonly<v.InferOutput<typeof MarkSchema>>;

const markOf = (text: string, { result, misses, hinted }: Outcome): Mark => ({
  text,
  won: result === 'solved',
  misses,
  hinted,
});

/** Of a match with one seat, where a word that is given up is a word missed. */
export const ownMarks = (played: readonly PlayedRound[]): Mark[] =>
  played.flatMap(({ card, outcomes }) =>
    Object.values(outcomes).map((outcome) => markOf(card.text, outcome)),
  );

/** Among others, a word that a seat never tried, or was beaten to, says nothing about it. */
export const marksOfSeat = (played: readonly PlayedRound[], seat: number): Mark[] =>
  played.flatMap(({ card, outcomes: { [seat]: outcome } }) =>
    outcome && ['solved', 'lost', 'unfinished'].includes(outcome.result)
      ? markOf(card.text, outcome)
      : [],
  );
