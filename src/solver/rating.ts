import { guess } from '../engine/guess.js';
import { type Setup, startRound } from '../engine/round.js';
import { viewOf } from '../engine/view.js';
import type { Advice, Guesser } from './guesser.js';

export interface Rating {
  readonly text: string;
  readonly guesses: readonly string[];
  readonly misses: number;
  readonly won: boolean;
}

const OPENING_TURNS = 3;
const OPENING_LENGTH = 10;
const MOST_REMEMBERED = 2000;

/** How the guesser fares against one secret. */
export function rate(guesser: Guesser, setup: Setup): Rating {
  const guesses: string[] = [];
  for (let round = startRound(setup); round.ok; ) {
    const view = viewOf(round.value);
    const [best] = view.status === 'playing' ? guesser.advise(view).options : [];
    if (!best)
      return {
        text: setup.secret,
        guesses,
        misses: view.missesAllowed - view.missesLeft,
        won: view.status === 'won',
      };
    guesses.push(best.key);
    round = guess(round.value, best.key, best.spaces);
  }
  throw new RangeError(`"${setup.secret}" can't be played.`);
}

/** Lost before won, then more misses, then the shorter word, which gives less to go on. */
export const hardestFirst = (a: Rating, b: Rating): number =>
  Number(a.won) - Number(b.won) || b.misses - a.misses || a.text.length - b.text.length;

/** A guesser for many rounds with the same rules, which thinks about each opening only once. */
export function rememberingOpenings(guesser: Guesser): Guesser {
  const known = new Map<string, Advice>();
  return {
    ...guesser,
    advise(view) {
      if (view.turns.length > OPENING_TURNS || view.board.length > OPENING_LENGTH)
        return guesser.advise(view);
      const board = JSON.stringify([view.board, view.keys]);
      const advice = known.get(board) ?? guesser.advise(view);
      if (known.size < MOST_REMEMBERED) known.set(board, advice);
      return advice;
    },
  };
}
