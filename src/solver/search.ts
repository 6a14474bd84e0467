/** Looks ahead through the words that fit, to see how many of them each guess would go on to lose. */
import { type Candidate, familiesOf, tellingLetters } from './families.js';

/** How many letters are tried at each later turn. Each width is tried while the budget lasts. */
const WIDTHS = [1, 2, 3, 5];

/** In words looked at. */
const BUDGET = 300_000;

/** With more words than this, not even the narrowest search would finish. */
export const MOST_SEARCHED = BUDGET / 64;

const weightOf = (candidates: readonly Candidate[]): number =>
  candidates.reduce((sum, { word }) => sum + word.weight, 0);

/**
 * For each letter, the share of the candidates that would be lost. Undefined if even the narrowest
 * search is too long. The budget counts work and not time, so the result is the same on any machine.
 */
export function lossesAfter(
  candidates: readonly Candidate[],
  letters: readonly number[],
  missesLeft: number,
): number[] | undefined {
  let budget = BUDGET;
  let result: number[] | undefined;
  for (const width of WIDTHS) {
    const known = new Map<number, number>();

    function best(set: readonly Candidate[], misses: number): number {
      if (misses === 0) return weightOf(set);
      // Each miss rules out at least one word.
      if (set.length <= misses || budget < 0) return 0;
      const name = set.reduce((sum, { tag }) => sum + tag, 0) * 128 + misses;
      let least = known.get(name);
      if (least !== undefined) return least;
      budget -= set.length;
      const telling = tellingLetters(set);
      least = Number.POSITIVE_INFINITY;
      // A letter that can't miss is always worth playing first.
      for (const { letter } of telling.slice(0, telling[0]?.share === 1 ? 1 : width)) {
        if (least > 0) least = Math.min(least, after(set, letter, misses, least));
      }
      known.set(name, least);
      return least;
    }

    function after(
      set: readonly Candidate[],
      letter: number,
      misses: number,
      bound: number,
    ): number {
      budget -= set.length;
      const families = familiesOf(set, letter);
      let lost = best(families.get(0) ?? [], misses - 1);
      for (const [places, family] of families)
        if (places !== 0 && lost < bound) lost += best(family, misses);
      return lost;
    }

    const losses = letters.map((letter) =>
      after(candidates, letter, missesLeft, Number.POSITIVE_INFINITY),
    );
    if (budget < 0) break;
    result = losses.map((lost) => lost / weightOf(candidates));
    if (losses.every((lost) => lost === 0)) break;
  }
  return result;
}
