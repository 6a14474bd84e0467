/** Finds the words that fit a pattern, leaping over all that begin in a way that doesn't. */
import type { Pattern } from './pattern.js';

interface Coded {
  readonly code: string;
}

/** The words of one length, in order. Both tables have a row for each word. */
interface Shelf<Item> {
  readonly items: readonly Item[];
  readonly letters: Uint8Array;
  /** For each cell, the next word that differs from this one there or earlier. */
  readonly leaps: Int32Array;
}

function shelve<Item extends Coded>(unsorted: readonly Item[], length: number): Shelf<Item> {
  const items = unsorted.toSorted((a, b) => (a.code < b.code ? -1 : 1));
  const letters = new Uint8Array(items.length * length);
  const leaps = new Int32Array(letters.length);
  for (let word = items.length - 1; word >= 0; word--) {
    let isShared = word + 1 < items.length;
    for (let cell = 0, at = word * length; cell < length; cell++, at++) {
      letters[at] = items[word]?.code.charCodeAt(cell) ?? 0;
      isShared &&= letters[at] === letters[at + length];
      leaps[at] = isShared ? (leaps[at + length] ?? 0) : word + 1;
    }
  }
  return { items, letters, leaps };
}

/** The words of that length that could stand in the pattern from the cell `offset` on. */
export type Finder<Item> = (pattern: Pattern, offset: number, length: number) => Item[];

export function indexWords<Item extends Coded>(all: readonly Item[]): Finder<Item> {
  const byLength: Item[][] = [];
  for (const item of all) {
    byLength[item.code.length] ??= [];
    byLength[item.code.length]?.push(item);
  }
  const shelves = byLength.map(shelve);
  return ({ allows, size }, offset, length) => {
    if (!shelves[length]) return [];
    const { items, letters, leaps } = shelves[length];
    const found: Item[] = [];
    for (let word = 0; word < items.length; ) {
      const row = word * length;
      let cell = 0;
      while (cell < length && allows[(offset + cell) * size + (letters[row + cell] as number)])
        cell++;
      if (cell === length) found.push(items[word++] as Item);
      else word = leaps[row + cell] as number;
    }
    return found;
  };
}
