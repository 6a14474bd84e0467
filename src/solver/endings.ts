/** Words that the dictionary lacks are often its own with another ending. */
import { Evidence, type Reader } from './evidence.js';
import type { Lexicon } from './lexicon.js';
import type { Pattern } from './pattern.js';
import { CONTEXT, LONGEST_CUT, LONGEST_ENDING, learnSwaps, SHORTEST_STEM } from './swaps.js';
import { type Finder, indexWords } from './word-index.js';

const FAINTEST = 0.002;

interface Ending {
  readonly code: string;
  /** While a pattern is read, its weight so far if it fits. Otherwise -1. */
  weight: number;
}

interface Stem {
  readonly code: string;
  /** The words that are this with little or nothing after it. */
  readonly words: string[];
  /** By their length, the endings that would make a new word of it. Worked out at first use. */
  readonly swaps: { endings: Ending[]; chances: number[] }[];
}

function indexStems(sorted: readonly string[], length: number): Finder<Stem> {
  const stems: Stem[] = [];
  for (const word of sorted) {
    if (word.length < length || word.length > length + LONGEST_CUT) continue;
    const last = stems.at(-1);
    if (last && word.startsWith(last.code)) last.words.push(word);
    else stems.push({ code: word.slice(0, length), words: [word], swaps: [] });
  }
  return indexWords(stems);
}

export function endingReader({ words }: Lexicon): Reader {
  const sorted = words.map(({ code }) => code).sort();
  const listed = new Set(sorted);
  const swaps = learnSwaps(sorted);
  const endings = new Map(
    [...swaps.values()].flat(2).map(([code]) => [code, { code, weight: -1 }]),
  );
  const findEndings = indexWords([...endings.values()]);
  const stemsByLength: Finder<Stem>[] = [];

  function swapsOf({ code, words: sources }: Stem, length: number): Stem['swaps'][number] {
    const chances = new Map<string, number>();
    for (const word of sources) {
      for (const [ending, chance] of swaps.get(word.slice(code.length - CONTEXT))?.[length] ?? [])
        chances.set(ending, (chances.get(ending) ?? 0) + chance);
    }
    const kept = [...chances].filter(
      ([ending, chance]) => chance > FAINTEST && !listed.has(code + ending),
    );
    return {
      endings: kept.map(([ending]) => endings.get(ending) as Ending),
      chances: kept.map(([, chance]) => chance / sorted.length),
    };
  }

  function addSplit(
    evidence: Evidence,
    pattern: Pattern,
    split: number,
    known: readonly string[],
  ): void {
    const rest = pattern.length - split;
    const fitting = findEndings(pattern, split, rest);
    if (fitting.length === 0) return;
    for (const ending of fitting) ending.weight = 0;
    const [starts, ends] = [new Evidence(pattern), new Evidence(pattern)];
    stemsByLength[split] ??= indexStems(sorted, split);
    for (const stem of stemsByLength[split](pattern, 0, split)) {
      stem.swaps[rest] ??= swapsOf(stem, rest);
      const { endings: offered, chances } = stem.swaps[rest];
      let weight = 0;
      for (let index = 0; index < offered.length; index++) {
        const ending = offered[index] as Ending;
        if (ending.weight < 0 || (known.length > 0 && known.includes(stem.code + ending.code)))
          continue;
        ending.weight += chances[index] as number;
        weight += chances[index] as number;
      }
      if (weight > 0) starts.addWord(stem.code, weight);
    }
    for (const ending of fitting) {
      // As shares of the whole, so that pairing them with the stems leaves the mass as it is.
      if (ending.weight > 0) ends.addWord(ending.code, ending.weight / starts.mass, split);
      ending.weight = -1;
    }
    evidence.addPairs(starts, ends);
  }

  return (pattern, known) => {
    const evidence = new Evidence(pattern);
    const unlisted = known.filter((code) => !listed.has(code));
    for (
      let split = Math.max(SHORTEST_STEM, pattern.length - LONGEST_ENDING);
      split <= pattern.length;
      split++
    )
      addSplit(evidence, pattern, split, unlisted);
    return evidence;
  };
}
