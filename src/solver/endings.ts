/**
 * Words that the dictionary lacks are often its own with another ending. This learns which endings
 * swap, from pairs such as `happy` and `happiness`, and tries each swap on the words that fit.
 */
import { Evidence } from './evidence.js';
import type { Lexicon } from './lexicon.js';
import { fits, type Pattern } from './pattern.js';

const SHORTEST_STEM = 3;
const LONGEST_CUT = 3;
const LONGEST_ENDING = 7;
/** A swap depends on this many of the stem's last letters, as well as on what is cut. */
const CONTEXT = 2;
/** How many words after it, in alphabetical order, a word is compared with. */
const NEIGHBOURS = 8;
/** A swap seen this seldom is probably chance. */
const RAREST = 2;
const FAINTEST = 0.002;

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

function learnSwaps(sorted: readonly string[]): Swaps {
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

/** The words that begin with one stem, as a range of the sorted dictionary, and what follows it. */
interface Stem {
  readonly code: string;
  readonly from: number;
  readonly to: number;
  longer?: Stem[];
  /** The endings that its words could swap to, by their length. */
  endings?: (readonly [ending: string, chance: number])[][];
}

export function endingReader({ words }: Lexicon): (pattern: Pattern) => Evidence {
  const sorted = words.map(({ code }) => code).sort();
  const swaps = learnSwaps(sorted);
  const root: Stem = { code: '', from: 0, to: sorted.length };

  function longerThan({ code, from, to }: Stem): Stem[] {
    const stems: Stem[] = [];
    for (
      let start = sorted[from] === code ? from + 1 : from, end = start;
      start < to;
      start = end
    ) {
      const letter = sorted[start]?.charCodeAt(code.length);
      while (end < to && sorted[end]?.charCodeAt(code.length) === letter) end++;
      stems.push({ code: sorted[start]?.slice(0, code.length + 1) ?? '', from: start, to: end });
    }
    return stems;
  }

  function endingsOf({ code, from, to }: Stem, length: number): (readonly [string, number])[] {
    const endings = new Map<string, number>();
    for (const word of sorted.slice(from, to)) {
      if (word.length - code.length > LONGEST_CUT) continue;
      for (const [ending, chance] of swaps.get(word.slice(code.length - CONTEXT))?.[length] ?? []) {
        endings.set(ending, (endings.get(ending) ?? 0) + chance);
      }
    }
    return [...endings].filter(([, chance]) => chance > FAINTEST);
  }

  return (pattern) => {
    const evidence = new Evidence(pattern);
    const visit = (stem: Stem): void => {
      const { length } = stem.code;
      const rest = pattern.length - length;
      if (length >= SHORTEST_STEM && rest <= LONGEST_ENDING) {
        stem.endings ??= [];
        stem.endings[rest] ??= endingsOf(stem, rest);
        for (const swap of stem.endings[rest]) {
          if (fits(pattern, swap[0], length))
            evidence.addWord(stem.code + swap[0], swap[1] / sorted.length);
        }
      }
      if (rest === 0) return;
      stem.longer ??= longerThan(stem);
      for (const next of stem.longer)
        if (pattern.allows[length * pattern.size + next.code.charCodeAt(length)]) visit(next);
    };
    visit(root);
    return evidence;
  };
}
