/** Learns which endings swap, from pairs of words such as `happy` and `happiness`. */

export const SHORTEST_STEM = 3;
export const LONGEST_CUT = 3;
export const LONGEST_ENDING = 7;
/** A swap depends on this many of the stem's last letters, as well as on what is cut. */
export const CONTEXT = 2;
/** How many words after it, in alphabetical order, a word is compared with. */
const NEIGHBOURS = 8;
/** A swap seen this seldom is probably chance. */
const RAREST = 2;

/** For a word's tail, by the length of the new ending: each ending, and the chance of that swap. */
type Swaps = Map<string, (readonly [ending: string, chance: number])[][]>;

function countSwaps(sorted: readonly string[]): Map<string, Map<string, number>> {
  const counts = new Map<string, Map<string, number>>();
  const note = (from: string, to: string, stem: number): void => {
    if (from.length - stem > LONGEST_CUT || to.length - stem > LONGEST_ENDING) return;
    const tail = from.slice(stem - CONTEXT);
    const ending = to.slice(stem);
    const endings = counts.get(tail) ?? new Map<string, number>();
    counts.set(tail, endings.set(ending, (endings.get(ending) ?? 0) + 1));
  };
  sorted.forEach((word, index) => {
    for (const other of sorted.slice(index + 1, index + 1 + NEIGHBOURS)) {
      let stem = 0;
      while (stem < word.length && word.charCodeAt(stem) === other.charCodeAt(stem)) stem++;
      if (stem <= SHORTEST_STEM) break;
      note(word, other, stem);
      note(other, word, stem);
    }
  });
  return counts;
}

export function learnSwaps(sorted: readonly string[]): Swaps {
  const counts = countSwaps(sorted);
  const wordsEnding = new Map<string, number>();
  for (const code of sorted) {
    for (let size = CONTEXT; size <= CONTEXT + LONGEST_CUT && size < code.length; size++) {
      const tail = code.slice(-size);
      wordsEnding.set(tail, (wordsEnding.get(tail) ?? 0) + 1);
    }
  }
  const swaps: Swaps = new Map();
  for (const [tail, endings] of counts) {
    const byLength: [string, number][][] = Array.from({ length: LONGEST_ENDING + 1 }, () => []);
    for (const [ending, count] of endings) {
      // Discounted and smoothed, so that a rare tail's few swaps aren't taken as certain.
      if (count >= RAREST)
        byLength[ending.length]?.push([ending, (count - 0.9) / ((wordsEnding.get(tail) ?? 0) + 3)]);
    }
    if (byLength.some((each) => each.length > 0)) swaps.set(tail, byLength);
  }
  return swaps;
}
