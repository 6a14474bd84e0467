/** How much one account of a word, such as "it is in the dictionary", says for each letter. */
import type { Pattern } from './pattern.js';

export class Evidence {
  /** The chance of this account giving a word that fits. */
  mass = 0;
  /** The part of that with a letter in a blank, at `cell * size + letter`. */
  readonly inCell: Float64Array;
  /** The part of it with the letter in any blank. */
  readonly anywhere: Float64Array;
  readonly pattern: Pattern;
  private readonly countedFor: Int32Array;
  private words = 0;

  constructor(pattern: Pattern) {
    this.pattern = pattern;
    this.inCell = new Float64Array(pattern.length * pattern.size);
    this.anywhere = new Float64Array(pattern.size);
    this.countedFor = new Int32Array(pattern.size);
  }

  /** Adds a word, or a piece of one that starts at the cell `offset`. */
  addWord(code: string, weight: number, offset = 0): void {
    const { inCell, anywhere, countedFor, pattern } = this;
    this.mass += weight;
    this.words++;
    for (const cell of pattern.blanks) {
      if (cell < offset || cell >= offset + code.length) continue;
      const letter = code.charCodeAt(cell - offset);
      increase(inCell, cell * pattern.size + letter, weight);
      if (countedFor[letter] !== this.words) increase(anywhere, letter, weight);
      countedFor[letter] = this.words;
    }
  }

  add(other: Evidence, scale: number): void {
    this.mass += other.mass * scale;
    addScaled(this.inCell, other.inCell, scale);
    addScaled(this.anywhere, other.anywhere, scale);
  }

  /** Adds every word that is one of the first pieces followed by one of the second. */
  addPairs(first: Evidence, second: Evidence): void {
    if (first.mass === 0 || second.mass === 0) return;
    this.add(first, second.mass);
    this.add(second, first.mass);
    this.mass -= first.mass * second.mass;
    // A letter that is in both pieces has been counted twice.
    addScaled(
      this.anywhere,
      first.anywhere.map((mass, letter) => mass * (second.anywhere[letter] ?? 0)),
      -1,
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

export function increase(array: Float64Array, index: number, amount: number): void {
  array[index] = (array[index] ?? 0) + amount;
}

function addScaled(sum: Float64Array, part: Float64Array, scale: number): void {
  for (let index = 0; index < sum.length; index++) increase(sum, index, (part[index] ?? 0) * scale);
}
