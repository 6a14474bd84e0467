/** How letters split the words that fit: into families that have a letter in the same places. */
import type { Word } from './lexicon.js';
import type { Pattern } from './pattern.js';

export interface Telling {
  readonly letter: number;
  /** Of the words that have it. */
  readonly weight: number;
}

/**
 * A family is a range of one list of the words, which `split` reorders in place. Searches spend
 * all of their time here, so everything is in flat tables and next to nothing is allocated.
 */
export class Families {
  readonly size: number;
  private readonly order: Int32Array;
  private readonly sorted: Int32Array;
  private readonly weights: Float64Array;
  /** A fixed random number for each word. Their sum names a family. */
  private readonly tags: Float64Array;
  /** At `letter * size + word`, a number for the letter's places. 0 is nowhere. */
  private readonly shapes: Int32Array;
  /** The different letters in each word's blanks, from `starts[word]` to `starts[word + 1]`. */
  private readonly letters: Uint8Array;
  private readonly starts: Int32Array;
  /** Both are all zeros between calls. */
  private readonly nextOfShape: Int32Array;
  private readonly weightOfLetter: Float64Array;
  private readonly shapesMet: Int32Array;

  constructor(words: readonly Word[], { blanks, size }: Pattern) {
    const { length } = words;
    this.size = length;
    this.order = new Int32Array(words.keys());
    this.sorted = new Int32Array(length);
    this.weights = new Float64Array(words.map(({ weight }) => weight));
    this.tags = new Float64Array(length);
    this.shapes = new Int32Array(length * size);
    this.letters = new Uint8Array(length * blanks.length);
    this.starts = new Int32Array(length + 1);
    const shapeOf = new Map<number, number>();
    const places = new Int32Array(size);
    for (let word = 0, end = 0, tag = 1; word < length; word++) {
      const { code } = words[word] as Word;
      for (const cell of blanks) {
        const letter = code.charCodeAt(cell);
        if (places[letter] === 0) this.letters[end++] = letter;
        places[letter] = (places[letter] as number) | (1 << cell);
      }
      for (let at = this.starts[word] as number; at < end; at++) {
        const letter = this.letters[at] as number;
        const cells = places[letter] as number;
        if (!shapeOf.has(cells)) shapeOf.set(cells, shapeOf.size + 1);
        this.shapes[letter * length + word] = shapeOf.get(cells) as number;
        places[letter] = 0;
      }
      this.starts[word + 1] = end;
      tag = (tag * 48_271) % 2_147_483_647;
      this.tags[word] = tag;
    }
    this.nextOfShape = new Int32Array(shapeOf.size + 1);
    this.shapesMet = new Int32Array(shapeOf.size + 1);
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
    const { order, weights, letters, starts, weightOfLetter } = this;
    let total = 0;
    for (let place = from; place < to; place++) {
      const word = order[place] as number;
      const weight = weights[word] as number;
      total += weight;
      for (let at = starts[word] as number, end = starts[word + 1] as number; at < end; at++)
        (weightOfLetter[letters[at] as number] as number) += weight;
    }
    const best: Telling[] = [];
    for (let letter = 0, least = 0; letter < weightOfLetter.length; letter++) {
      const weight = weightOfLetter[letter] as number;
      weightOfLetter[letter] = 0;
      if (weight <= least || (weight === total && this.endOfFamily(from, to, letter) === to))
        continue;
      // A letter that can't miss is always worth playing first.
      if (weight === total) {
        weightOfLetter.fill(0);
        return [{ letter, weight }];
      }
      let place = Math.min(best.length, most - 1);
      for (; place > 0 && (best[place - 1] as Telling).weight < weight; place--)
        best[place] = best[place - 1] as Telling;
      best[place] = { letter, weight };
      if (best.length === most) least = (best[most - 1] as Telling).weight;
    }
    return best;
  }

  private sum(values: Float64Array, from: number, to: number): number {
    let sum = 0;
    for (let place = from; place < to; place++)
      sum += values[this.order[place] as number] as number;
    return sum;
  }
}
