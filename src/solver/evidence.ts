/** How much one account of a word, such as "it is in the dictionary", says for each letter. */
import type { Word } from './lexicon.js';
import type { Pattern } from './pattern.js';

/** A model's account of a pattern, leaving out the `known` words that fit it. `effort` is from 0 to 1. */
export type Reader = (pattern: Pattern, known: readonly string[], effort: number) => Evidence;

/** Below this share of what there was, what is left after taking words away is rounding error. */
const LEAST_LEFT = 1e-6;

/** Not a typed array, which is slower to make. */
const zeros = (length: number): number[] => Array<number>(length).fill(0);

export class Evidence {
  /** The chance of this account giving a word that fits. */
  mass = 0;
  /** The part of that with a letter in a blank, at `cell * size + letter`. */
  inCell: number[];
  /** The part of it with the letter in any blank. */
  readonly anywhere: number[];
  /** How many of the words that were added one by one have each letter in a blank. */
  readonly wordsWith: number[];
  readonly pattern: Pattern;
  private readonly countedFor: number[];
  private words = 0;

  constructor(pattern: Pattern) {
    this.pattern = pattern;
    this.inCell = zeros(pattern.length * pattern.size);
    this.anywhere = zeros(pattern.size);
    this.wordsWith = zeros(pattern.size);
    this.countedFor = zeros(pattern.size);
  }

  /** Adds a word, or a piece of one that starts at the cell `offset`. */
  addWord(code: string, weight: number, offset = 0): void {
    const { inCell, anywhere, wordsWith, countedFor } = this;
    const { blanks, size } = this.pattern;
    this.mass += weight;
    this.words++;
    for (let blank = 0; blank < blanks.length; blank++) {
      const cell = blanks[blank] as number;
      if (cell < offset || cell >= offset + code.length) continue;
      const letter = code.charCodeAt(cell - offset);
      (inCell[cell * size + letter] as number) += weight;
      // A number, because a branch here is too hard for the processor to predict.
      const isNew = Number(countedFor[letter] !== this.words);
      countedFor[letter] = this.words;
      (anywhere[letter] as number) += isNew * weight;
      (wordsWith[letter] as number) += isNew;
    }
  }

  addWords(words: readonly Word[], totalWeight: number): void {
    for (let index = 0; index < words.length; index++) {
      const { code, weight } = words[index] as Word;
      this.addWord(code, weight / totalWeight);
    }
  }

  add(other: Evidence, scale: number): void {
    this.mass += other.mass * scale;
    addScaled(this.inCell, other.inCell, scale);
    addScaled(this.anywhere, other.anywhere, scale);
  }

  /** Takes away words that have been counted, each with the weight that it was given. */
  without(codes: readonly string[], weightOf: (code: string) => number): this {
    const before = this.mass;
    for (const code of codes) this.addWord(code, -weightOf(code));
    if (this.mass < before * LEAST_LEFT) this.mass = 0;
    for (const table of codes.length > 0 ? [this.inCell, this.anywhere] : []) {
      for (let index = 0; index < table.length; index++)
        table[index] = Math.max(0, Math.min(this.mass, table[index] as number));
    }
    return this;
  }

  /** Adds every word that is one of the first pieces followed by one of the second. */
  addPairs(first: Evidence, second: Evidence): void {
    if (first.mass === 0 || second.mass === 0) return;
    this.add(first, second.mass);
    this.add(second, first.mass);
    this.mass -= first.mass * second.mass;
    // A letter that is in both pieces has been counted twice.
    for (let letter = 0; letter < this.anywhere.length; letter++)
      increase(
        this.anywhere,
        letter,
        -(first.anywhere[letter] ?? 0) * (second.anywhere[letter] ?? 0),
      );
  }

  /** For an account that knows only each cell: treats the cells as independent. */
  inferAnywhere(): this {
    const { blanks, size } = this.pattern;
    for (let letter = 0; letter < size && this.mass > 0; letter++) {
      let absent = 1;
      for (const cell of blanks) absent *= 1 - (this.inCell[cell * size + letter] ?? 0) / this.mass;
      this.anywhere[letter] = this.mass * (1 - absent);
    }
    return this;
  }
}

/** Each cell drawn by itself, with the given chance for each letter. */
export function independent(pattern: Pattern, shareOf: (letter: number) => number): Evidence {
  const { length, size, allows, blanks } = pattern;
  const evidence = new Evidence(pattern);
  const shareAt = (cell: number, letter: number): number =>
    allows[cell * size + letter] ? shareOf(letter) : 0;
  const totals = zeros(length);
  for (let cell = 0; cell < length; cell++)
    for (let letter = 0; letter < size; letter++) increase(totals, cell, shareAt(cell, letter));
  evidence.mass = totals.reduce((product, total) => product * total, 1);
  for (const cell of evidence.mass > 0 ? blanks : []) {
    for (let letter = 0; letter < size; letter++)
      evidence.inCell[cell * size + letter] =
        (evidence.mass * shareAt(cell, letter)) / (totals[cell] ?? 1);
  }
  return evidence.inferAnywhere();
}

/** Models are too sure of themselves, so each has a say by the square root of its mass. */
export function blend(
  pattern: Pattern,
  accounts: readonly (readonly [Evidence, weight: number])[],
): Evidence {
  const total = (of: (mass: number) => number): number =>
    accounts.reduce((sum, [{ mass }, weight]) => sum + weight * of(mass), 0);
  const scale = total((mass) => mass) / total(Math.sqrt);
  const blended = new Evidence(pattern);
  for (const [account, weight] of accounts)
    if (account.mass > 0) blended.add(account, (scale * weight) / Math.sqrt(account.mass));
  return blended;
}

export function increase(array: number[], index: number, amount: number): void {
  array[index] = (array[index] ?? 0) + amount;
}

function addScaled(sum: number[], part: readonly number[], scale: number): void {
  for (let index = 0; index < sum.length; index++) increase(sum, index, (part[index] ?? 0) * scale);
}
