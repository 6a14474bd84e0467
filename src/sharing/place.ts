/**
 * How far an exported list has been played, in the 4,096 characters that SCORM 1.2 will keep. That
 * is too few for every action, so a word that is over leaves only its outcome.
 */
import * as v from 'valibot';
import { shuffled } from '../engine/deck.js';
import { seededRandom } from '../engine/random.js';
import { type Action, ActionSchema, type Card } from '../match/actions.js';
import type { Change } from '../match/change.js';
import { lackDigits } from '../match/dealers.js';
import { emptyMatch, type Match, NO_TALLY, type Outcome } from '../match/match.js';
import { addOutcome, isWin } from '../match/results.js';
import { flag, whole } from '../match/schemas.js';
import { newSeat } from '../match/seats.js';
import { replay } from '../match/step.js';
import type { LinkContent } from './links.js';
import { type Kind, pack, unpack } from './packing.js';

const MAX_PLACE_LENGTH = 4096;
const SEAT = 1;

const PlaceSchema = v.object({
  /** A hash of the list, because a course may swap one package for another. */
  list: whole(),
  /** Gives the words' order. A file's list and its code never change, so a seed is safe here. */
  seed: whole(),
  /** For each word: whether it was won, its misses, its score, and whether it had a hint. */
  done: v.array(v.tuple([v.boolean(), whole(), whole(), flag])),
  /** Those of the word in play, after its deal. */
  actions: v.array(ActionSchema),
  /** When the last word ended. */
  at: whole(),
});

export type Place = v.InferOutput<typeof PlaceSchema>;

const PLACE: Kind<Place> = { letter: 'p', version: 1, schema: PlaceSchema };

export const firstPlace = (list: number, seed: number): Place => ({
  list,
  seed,
  done: [],
  actions: [],
  at: 0,
});

/** Undefined unless it is a place in this list. */
export function readPlace(text: string, list: number): Place | undefined {
  const place = unpack(PLACE, text);
  return typeof place !== 'string' && place.list === list ? place : undefined;
}

/** If the word in play doesn't fit, it will be started again. */
export function writePlace(place: Place): string {
  const text = pack(PLACE, place);
  return text && text.length <= MAX_PLACE_LENGTH
    ? text
    : (pack(PLACE, { ...place, actions: [] }) ?? '');
}

export function placeAfter(
  place: Place,
  { at = 0, ...action }: Action,
  { match, events }: Change,
): Place {
  const outcome = match.played.at(-1)?.outcomes[SEAT];
  if (outcome && events.some(({ kind }) => kind === 'round-ended')) {
    const { misses, score, hinted } = outcome;
    return {
      ...place,
      done: [...place.done, [isWin(outcome), misses, score, hinted]],
      actions: [],
      at,
    };
  }
  return action.kind === 'next' || action.kind === 'deal'
    ? place
    : { ...place, actions: [...place.actions, action] };
}

/** The match at that place, and the order of its cards. */
export function matchAt(
  { seed, done, actions }: Place,
  { entries, ...rules }: LinkContent,
): { change: Change; queue: Card[] } {
  const queue = shuffled(entries, seededRandom(seed));
  const outcomes = done.map(
    ([won, misses, score, hinted = false]): Outcome => ({
      result: won ? 'solved' : 'lost',
      misses,
      score,
      hinted,
      ms: 0,
    }),
  );
  const match: Match = {
    // The page has no computer player, so only a spelling test has hints.
    ...emptyMatch({
      ...rules,
      format: 'solo',
      rounds: queue.length,
      noDigits: lackDigits(queue),
      hints: rules.game === 'spell',
    }),
    phase: 'result',
    seats: [{ ...newSeat(SEAT, ''), tally: outcomes.reduce(addOutcome, NO_TALLY) }],
    played: queue.flatMap((card, index) =>
      outcomes[index] ? { card, outcomes: { [SEAT]: outcomes[index] } } : [],
    ),
  };
  const card = queue[done.length];
  return {
    change: replay(match, [
      { kind: 'next' },
      ...(card ? [{ kind: 'deal', card } as const, ...actions] : []),
    ]),
    queue,
  };
}
