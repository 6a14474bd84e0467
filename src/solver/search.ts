/** Looks ahead through the words that fit, to see how many of them each guess would go on to lose. */
import type { Families } from './families.js';

/** How many letters are tried at each later turn. Each width is tried while the budget lasts. */
const WIDTHS = [1, 2, 3, 5];

/** In words looked at. */
const BUDGET = 240_000;

/** A letter is given up once it has lost this much more than another. */
const HOPELESS = 0.02;

/** With more words than this, not even the narrowest search would finish. */
export const MOST_SEARCHED = 12_000;

/**
 * For each letter, the share of the words that would be lost. It is 1 for a letter that there was
 * no time for. The budget counts work and not time, so the result is the same on any machine.
 */
export function lossesAfter(
  families: Families,
  letters: readonly number[],
  missesLeft: number,
): number[] {
  const known = new Map<number, number>();
  let budget = BUDGET;
  let width = 0;

  function best(from: number, to: number, misses: number): number {
    if (misses === 0) return families.weightOf(from, to);
    // Each miss rules out at least one word.
    if (to - from <= misses || budget < 0) return 0;
    const name = families.nameOf(from, to) * 128 + misses;
    let least = known.get(name);
    if (least !== undefined) return least;
    budget -= to - from;
    least = Number.POSITIVE_INFINITY;
    for (const { letter } of families.telling(from, to, width))
      if (least > 0) least = Math.min(least, after(from, to, letter, misses, least));
    known.set(name, least);
    return least;
  }

  /** Stops once `bound` is lost. */
  function after(from: number, to: number, letter: number, misses: number, bound: number): number {
    budget -= to - from;
    let start = families.split(from, to, letter);
    let lost = best(from, start, misses - 1);
    while (to - start > misses && lost < bound) {
      const end = families.endOfFamily(start, to, letter);
      lost += best(start, end, misses);
      start = end;
    }
    return lost;
  }

  const total = families.weightOf(0, families.size);
  const losses = letters.map(() => 1);
  for (width of WIDTHS) {
    let least = 1;
    // The best so far go first, in case the budget runs out.
    for (const index of [...letters.keys()].sort((a, b) => (losses[a] ?? 0) - (losses[b] ?? 0))) {
      const bound = (least + HOPELESS) * total;
      const lost = after(0, families.size, letters[index] ?? 0, missesLeft, bound) / total;
      if (budget < 0) return losses;
      losses[index] = lost;
      least = Math.min(least, lost);
    }
    if (losses.every((lost) => lost === 0)) break;
    // A wider search can't do better than losing nothing.
    for (const [name, lost] of known) if (lost > 0) known.delete(name);
  }
  return losses;
}
