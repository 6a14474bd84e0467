/** How a letter splits the words that fit: into families that have it in the same places. */
import type { Word } from './lexicon.js';

export interface Candidate {
  readonly word: Word;
  /** For each letter, the cells that hold it, as bits. */
  readonly places: Int32Array;
  /** The different letters in its blanks. */
  readonly letters: readonly number[];
  /** A fixed random number. Their sum names a set of candidates. */
  readonly tag: number;
}

export function candidatesOf(
  words: readonly Word[],
  blanks: readonly number[],
  size: number,
): Candidate[] {
  const table = new Int32Array(words.length * size);
  let tag = 1;
  return words.map((word, index) => {
    const places = table.subarray(index * size, (index + 1) * size);
    const letters: number[] = [];
    for (const cell of blanks) {
      const letter = word.code.charCodeAt(cell);
      if (!places[letter]) letters.push(letter);
      places[letter] = (places[letter] ?? 0) | (1 << cell);
    }
    tag = (tag * 48_271) % 2_147_483_647;
    return { word, places, letters, tag };
  });
}

/** By the letter's places. The family at 0 is the words that it misses. */
export function familiesOf(
  candidates: readonly Candidate[],
  letter: number,
): Map<number, Candidate[]> {
  const families = new Map<number, Candidate[]>();
  for (const candidate of candidates) {
    const places = candidate.places[letter] ?? 0;
    const family = families.get(places);
    if (family) family.push(candidate);
    else families.set(places, [candidate]);
  }
  return families;
}

/** The letters that tell some candidates from others, those in the most first. */
export function tellingLetters(
  candidates: readonly Candidate[],
): { letter: number; share: number }[] {
  const [first] = candidates;
  const weights: number[] = [];
  let total = 0;
  for (const { word, letters } of candidates) {
    total += word.weight;
    for (const letter of letters) weights[letter] = (weights[letter] ?? 0) + word.weight;
  }
  const telling: { letter: number; share: number }[] = [];
  weights.forEach((weight, letter) => {
    const isTelling =
      weight < total || candidates.some(({ places }) => places[letter] !== first?.places[letter]);
    if (isTelling) telling.push({ letter, share: weight / total });
  });
  return telling.sort((a, b) => b.share - a.share);
}
