/** How letters split the words that fit: into families that have a letter in the same places. */
import { DIGIT_COUNT, type Word } from './lexicon.js';
import type { Pattern } from './pattern.js';

export interface Telling {
  readonly letter: number;
  /** Of the words that have it. */
  readonly weight: number;
}

/**
 * A family is a range of one list of the words, which `split` reorders in place. Searches spend
 * all of their time here, so everything is in flat tables and next to nothing is allocated.
 * A long loop ends its method, because V8 throws away a loop's fast code if new code follows it.
 */
export class Families {
  readonly size: number;
  private readonly order: Int32Array;
  private readonly sorted: Int32Array;
  private readonly weights: Float64Array;
  /** A fixed random number for each word. Their sum names a family. */
  private readonly tags: Float64Array;
  /** At `letter * size + word`, a number for the letter's places. 0 is nowhere. */
  private readonly shapes: Uint16Array | Int32Array;
  /** At `shape * blanks + blank`, the shape that has that blank too, or 0 if no word has needed it. */
  private readonly longer: number[] = [];
  /** A row of `blanks` letters for each word. A repeat is 0, which is a digit and so in no word. */
  private readonly letters: Uint8Array;
  private readonly blanks: number;
  /** All zeros between calls. */
  private readonly nextOfShape: Int32Array;
  private readonly shapesMet: Int32Array;
  private readonly weightOfLetter: Float64Array;

  constructor(words: readonly Word[], { blanks, size }: Pattern) {
    const { length } = words;
    this.size = length;
    this.order = new Int32Array(length);
    this.sorted = new Int32Array(length);
    this.weights = new Float64Array(length);
    this.tags = new Float64Array(length);
    // The narrower table is quicker, and 16 blanks can't have more shapes than it can number.
    this.shapes = new (blanks.length > 16 ? Int32Array : Uint16Array)(length * size);
    this.letters = new Uint8Array(length * blanks.length);
    this.blanks = blanks.length;
    this.addShape();
    this.fill(words, blanks);
    const shapes = this.longer.length / blanks.length;
    this.nextOfShape = new Int32Array(shapes);
    this.shapesMet = new Int32Array(shapes);
    this.weightOfLetter = new Float64Array(size);
  }

  /** The word's place in the list that was given. */
  wordAt(place: number): number {
    return this.order[place] as number;
  }

  weightOf(from: number, to: number): number {
    return this.sum(this.weights, from, to);
  }

  nameOf(from: number, to: number): number {
    return this.sum(this.tags, from, to);
  }

  /** Brings each new family together. The words that the letter misses come first; returns their end. */
  split(from: number, to: number, letter: number): number {
    const { order, sorted, shapes, nextOfShape, shapesMet } = this;
    const row = letter * this.size;
    let met = 1;
    for (let place = from; place < to; place++) {
      const word = order[place] as number;
      const shape = shapes[row + word] as number;
      sorted[place] = word;
      if ((nextOfShape[shape] as number)++ === 0 && shape !== 0) shapesMet[met++] = shape;
    }
    const missedEnd = from + (nextOfShape[0] as number);
    for (let index = 0, start = from; index < met; index++) {
      const count = nextOfShape[shapesMet[index] as number] as number;
      nextOfShape[shapesMet[index] as number] = start;
      start += count;
    }
    for (let place = from; place < to; place++) {
      const word = sorted[place] as number;
      order[(nextOfShape[shapes[row + word] as number] as number)++] = word;
    }
    for (let index = 0; index < met; index++) nextOfShape[shapesMet[index] as number] = 0;
    return missedEnd;
  }

  /** Where the words stop having the letter in the same places as the first. */
  endOfFamily(from: number, to: number, letter: number): number {
    const { order, shapes } = this;
    const row = letter * this.size;
    const shape = shapes[row + (order[from] as number)];
    let end = from + 1;
    while (end < to && shapes[row + (order[end] as number)] === shape) end++;
    return end;
  }

  /** Of the letters that tell some of a family from others, the `most` that are in the most words. */
  telling(from: number, to: number, most: number): Telling[] {
    const { weightOfLetter } = this;
    const total = this.weighLetters(from, to);
    const best: Telling[] = [];
    for (let letter = DIGIT_COUNT, least = 0; letter < weightOfLetter.length; letter++) {
      const weight = weightOfLetter[letter] as number;
      if (weight <= least || (weight === total && this.endOfFamily(from, to, letter) === to))
        continue;
      // A letter that can't miss is always worth playing first.
      if (weight === total) return [{ letter, weight }];
      let place = Math.min(best.length, most - 1);
      for (; place > 0 && (best[place - 1] as Telling).weight < weight; place--)
        best[place] = best[place - 1] as Telling;
      best[place] = { letter, weight };
      if (best.length === most) least = (best[most - 1] as Telling).weight;
    }
    return best;
  }

  private fill(words: readonly Word[], blanks: readonly number[]): void {
    for (let word = 0, tag = 1; word < words.length; word++) {
      const { code, weight } = words[word] as Word;
      tag = (tag * 48_271) % 2_147_483_647;
      this.order[word] = word;
      this.weights[word] = weight;
      this.tags[word] = tag;
      this.spell(word, code, blanks);
    }
  }

  private spell(word: number, code: string, blanks: readonly number[]): void {
    const { shapes, longer, letters, size } = this;
    for (let blank = 0; blank < blanks.length; blank++) {
      const letter = code.charCodeAt(blanks[blank] as number);
      const shape = shapes[letter * size + word] as number;
      letters[word * blanks.length + blank] = shape === 0 ? letter : 0;
      const step = shape * blanks.length + blank;
      if (longer[step] === 0) longer[step] = this.addShape();
      shapes[letter * size + word] = longer[step] as number;
    }
  }

  private addShape(): number {
    for (let blank = 0; blank < this.blanks; blank++) this.longer.push(0);
    return this.longer.length / this.blanks - 1;
  }

  /** Fills `weightOfLetter`, and returns the weight of the whole family. */
  private weighLetters(from: number, to: number): number {
    const { order, weights, letters, blanks, weightOfLetter } = this;
    let total = 0;
    weightOfLetter.fill(0);
    for (let place = from; place < to; place++) {
      const word = order[place] as number;
      const weight = weights[word] as number;
      total += weight;
      for (let at = word * blanks, end = at + blanks; at < end; at++)
        (weightOfLetter[letters[at] as number] as number) += weight;
    }
    return total;
  }

  private sum(values: Float64Array, from: number, to: number): number {
    let sum = 0;
    for (let place = from; place < to; place++)
      sum += values[this.order[place] as number] as number;
    return sum;
  }
}
