/** Plays a finished round again, asking the guesser what it would have done at each turn. */
import { guess } from '../engine/guess.js';
import { startRound, type Turn } from '../engine/round.js';
import { solve } from '../engine/solve.js';
import { type View, viewOf } from '../engine/view.js';
import type { Guesser, Option } from './guesser.js';

export interface ReviewedTurn {
  readonly turn: Turn;
  /** How many of the dictionary's words fitted before it. */
  readonly fitting: number;
  /** Null for an attempt to solve. */
  readonly chance: number | null;
  readonly better: Option | null;
}

/** A smaller gain is within the guesser's own error. */
const WORTH_MENTIONING = 0.05;

export function review(guesser: Guesser, finished: View): ReviewedTurn[] {
  let round = startRound({
    ...finished,
    secret: finished.secret ?? '',
    misses: finished.missesAllowed,
  });
  return finished.turns.flatMap((turn) => {
    if (!round.ok) return [];
    const view = viewOf(round.value);
    round =
      turn.kind === 'solve'
        ? solve(round.value, turn.text)
        : guess(round.value, turn.text, turn.spaces);
    const {
      options: [best],
      fitting,
    } = guesser.advise(view);
    const chance =
      turn.kind === 'solve'
        ? null
        : turn.repeated && turn.hit
          ? 1
          : guesser.chanceOf(view, turn.text, turn.spaces);
    const isBetter = best && chance !== null && best.chance > chance + WORTH_MENTIONING;
    return { turn, fitting, chance, better: isBetter ? best : null };
  });
}
