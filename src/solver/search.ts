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

/** A class, because closures would be compiled afresh for each of the first searches. */
class Search {
  budget = BUDGET;
  private width = 0;
  private readonly known = new Map<number, number>();
  private readonly families: Families;

  constructor(families: Families) {
    this.families = families;
  }

  widenTo(width: number): void {
    this.width = width;
    // A wider search can't do better than losing nothing.
    for (const [name, lost] of this.known) if (lost > 0) this.known.delete(name);
  }

  /** Stops once `bound` is lost. */
  after(from: number, to: number, letter: number, misses: number, bound: number): number {
    const { families } = this;
    this.budget -= to - from;
    let start = families.split(from, to, letter);
    let lost = this.best(from, start, misses - 1);
    while (to - start > misses && lost < bound) {
      const end = families.endOfFamily(start, to, letter);
      lost += this.best(start, end, misses);
      start = end;
    }
    return lost;
  }

  private best(from: number, to: number, misses: number): number {
    const { families, known } = this;
    if (misses === 0) return families.weightOf(from, to);
    // Each miss rules out at least one word.
    if (to - from <= misses || this.budget < 0) return 0;
    const name = families.nameOf(from, to) * 128 + misses;
    let least = known.get(name);
    if (least !== undefined) return least;
    this.budget -= to - from;
    least = Number.POSITIVE_INFINITY;
    for (const { letter } of families.telling(from, to, this.width))
      if (least > 0) least = Math.min(least, this.after(from, to, letter, misses, least));
    known.set(name, least);
    return least;
  }
}

/**
 * For each letter, the share of the words that would be lost. It is 1 for a letter that there was
 * no time for. The budget counts work and not time, so the result is the same on any machine.
 */
export function lossesAfter(
  families: Families,
  letters: readonly number[],
  missesLeft: number,
): number[] {
  const search = new Search(families);
  const total = families.weightOf(0, families.size);
  const losses = letters.map(() => 1);
  for (const width of WIDTHS) {
    search.widenTo(width);
    let least = 1;
    // The best so far go first, in case the budget runs out.
    for (const index of [...letters.keys()].sort((a, b) => (losses[a] ?? 0) - (losses[b] ?? 0))) {
      const bound = (least + HOPELESS) * total;
      const lost = search.after(0, families.size, letters[index] ?? 0, missesLeft, bound) / total;
      if (search.budget < 0) return losses;
      losses[index] = lost;
      least = Math.min(least, lost);
    }
    if (losses.every((lost) => lost === 0)) break;
  }
  return losses;
}
