/** One word of a board, as what each of its cells could be. */

import { RULES } from '../engine/rules.js';
import type { View } from '../engine/view.js';
import { keyOf } from '../languages/letters.js';
import { APOSTROPHE, DIGIT_COUNT, isApostrophe } from './lexicon.js';

export interface Pattern {
  /** Where it starts on the board. */
  readonly start: number;
  readonly length: number;
  /** The size of the alphabet. */
  readonly size: number;
  /** 1 at `cell * size + letter` if the letter could be in that cell. */
  readonly allows: Uint8Array;
  /** The cells that are still hidden. */
  readonly blanks: readonly number[];
}

/** Anything but a letter or a hidden digit parts words, unless it is the apostrophe of `don't`. */
function cellsInWords({ game, board }: View, alphabet: readonly string[]): boolean[] {
  const isSpelled = board.map(
    ({ kind }) =>
      kind === 'blank' || kind === 'letter' || (kind === 'digit' && RULES[game].hidesDigits),
  );
  if (!alphabet.includes(APOSTROPHE)) return isSpelled;
  return board.map(({ text }, cell) =>
    Boolean(isSpelled[cell] || (isApostrophe(text) && isSpelled[cell - 1] && isSpelled[cell + 1])),
  );
}

/** The words that still have a blank. */
export function patternsOf(view: View, alphabet: readonly string[]): Pattern[] {
  const { hidesDigits } = RULES[view.game];
  const inWord = cellsInWords(view, alphabet);
  const size = alphabet.length;
  const patterns: Pattern[] = [];
  for (let start = inWord.indexOf(true); start >= 0; ) {
    const gap = inWord.indexOf(false, start);
    const cells = view.board.slice(start, gap < 0 ? undefined : gap);
    const allows = new Uint8Array(cells.length * size);
    const blanks: number[] = [];
    for (const [cell, { text, ruledOut }] of cells.entries()) {
      const row = allows.subarray(cell * size, (cell + 1) * size);
      // A typed array ignores the index -1 of a key that the alphabet lacks.
      if (text !== null)
        row[alphabet.indexOf(isApostrophe(text) ? APOSTROPHE : keyOf(text, view))] = 1;
      else {
        blanks.push(cell);
        row.fill(1, hidesDigits ? 0 : DIGIT_COUNT);
        for (const key of [...ruledOut, APOSTROPHE]) row[alphabet.indexOf(key)] = 0;
      }
    }
    if (blanks.length > 0) patterns.push({ start, length: cells.length, size, allows, blanks });
    start = inWord.indexOf(true, start + cells.length);
  }
  return patterns;
}

/** Whether these letters could stand in the pattern, from the cell `offset` on. */
export function fits({ allows, size }: Pattern, code: string, offset = 0): boolean {
  for (let index = 0; index < code.length; index++) {
    if (!allows[(offset + index) * size + code.charCodeAt(index)]) return false;
  }
  return true;
}

/** A table with a row for each cell, from the last cell to the first. */
export function mirroredRows<Table extends Uint8Array | number[]>(
  table: Table,
  size: number,
): Table {
  const mirror = table.slice() as Table;
  for (let row = 0; row < table.length; row += size) {
    for (let letter = 0; letter < size; letter++)
      mirror[table.length - size - row + letter] = table[row + letter] as number;
  }
  return mirror;
}

/** Field by field, because a second shape of object would slow down all that reads a pattern. */
export const mirrored = ({ start, length, size, allows, blanks }: Pattern): Pattern => ({
  start,
  length,
  size,
  allows: mirroredRows(allows, size),
  blanks: blanks.map((cell) => length - 1 - cell),
});
