/** One word of a board, as what each of its cells could be. */

import { RULES } from '../engine/rules.js';
import type { Cell, View } from '../engine/view.js';
import { keyOf } from '../languages/letters.js';
import { lettersIn } from '../languages/syllables.js';
import { APOSTROPHE, DIGIT_COUNT, isApostrophe } from './lexicon.js';

export interface Pattern {
  /** The space on the board that each cell is in. A syllable has a cell for each letter. */
  readonly spaces: readonly number[];
  readonly length: number;
  /** The size of the alphabet. */
  readonly size: number;
  /** 1 at `cell * size + letter` if the letter could be in that cell. */
  readonly allows: Uint8Array;
  /** The cells that are still hidden. */
  readonly blanks: readonly number[];
}

const spelledOut = (view: View): (Cell & { readonly space: number })[] =>
  view.board.flatMap(({ kind, text, ruledOut, letters }, space) =>
    (letters ?? (text === null ? [null] : lettersIn(text, view))).map((letter) => ({
      kind,
      text: letter,
      ruledOut,
      space,
    })),
  );

/** Anything but a letter or a hidden digit parts words, unless it is the apostrophe of `don't`. */
function cellsInWords(
  board: readonly Cell[],
  { game }: View,
  alphabet: readonly string[],
): boolean[] {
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
  const board = spelledOut(view);
  const inWord = cellsInWords(board, view, alphabet);
  const size = alphabet.length;
  const patterns: Pattern[] = [];
  for (let start = inWord.indexOf(true); start >= 0; ) {
    const gap = inWord.indexOf(false, start);
    const cells = board.slice(start, gap < 0 ? undefined : gap);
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
    const spaces = cells.map(({ space }) => space);
    if (blanks.length > 0) patterns.push({ spaces, length: cells.length, size, allows, blanks });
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
export const mirrored = ({ spaces, length, size, allows, blanks }: Pattern): Pattern => ({
  spaces,
  length,
  size,
  allows: mirroredRows(allows, size),
  blanks: blanks.map((cell) => length - 1 - cell),
});
