/** The board of `spaces`: a column for each space, with its number and what it can't be. */

import type { View } from '../../engine/view.js';
import { SCREEN_TEXT } from '../../messages/terminal.js';
import { ruledOutAt } from '../../play/board.js';
import { paintCells } from './board.js';
import { type Picker, pickedSpaces } from './picker.js';
import { centre, centreBlock, chunks, padEnd, paint, SYMBOLS, wrap } from './style.js';

const LABEL_WIDTH = 6;
const NARROWEST_COLUMN = 4;
const WIDEST_COLUMN = 7;

/** With `maxRows`, the lists are cut short and only the bands around the cursor are kept. */
export function gridLines(
  view: View,
  picker: Picker | null,
  width: number,
  maxRows = Infinity,
): string[] {
  const { length } = view.board;
  const labelWidth = width - LABEL_WIDTH >= length * NARROWEST_COLUMN ? LABEL_WIDTH : 0;
  const evenShare = Math.floor((width - labelWidth) / length);
  const columnWidth = Math.max(NARROWEST_COLUMN, Math.min(WIDEST_COLUMN, evenShare));
  const perBand = Math.max(1, Math.floor((width - labelWidth) / columnWidth));
  const allBands = chunks(
    columnsOf(view, picker, columnWidth, labelWidth > 0 ? '' : SYMBOLS.miss),
    perBand,
  );

  const bandsThatFit = Math.max(1, Math.floor(maxRows / 3));
  const first = Math.floor((picker?.cursor ?? 0) / perBand / bandsThatFit) * bandsThatFit;
  const bands = allBands.slice(first || 0, (first || 0) + bandsThatFit);
  const bandRows = Math.max(3, Math.floor(maxRows / bands.length));
  const labels = ['', SCREEN_TEXT.spaceRow, SCREEN_TEXT.ruledOutRow];

  const lines = bands.flatMap((band) => {
    const columns = band.map((column) => cutShort(column, bandRows));
    const height = Math.max(...columns.map((column) => column.length));
    return Array.from({ length: Math.max(3, height) }, (_, row) => {
      const label = labelWidth > 0 && row < height ? paint('faint', labels[row] ?? '') : '';
      return (
        padEnd(label, labelWidth) +
        columns.map((column) => centre(column[row] ?? '', columnWidth)).join('')
      );
    });
  });
  return centreBlock(lines, width);
}

/** `mark` starts each list where there is no room for the row's label. */
function columnsOf(view: View, picker: Picker | null, width: number, mark: string): string[][] {
  const picked = picker ? pickedSpaces(picker) : [];
  return paintCells(view).map((cell, space) => [
    picked.includes(space) ? `${paint('accent', '[')}${cell}${paint('accent', ']')}` : cell,
    picker?.cursor === space
      ? paint('accent', cursorOn(space, width))
      : paint('faint', String(space)),
    ...wrap(
      ruledOutAt(view, space)
        .join('')
        .replace(/^(?=.)/, mark),
      width - 1,
    ).map((letters) => paint('miss', letters)),
  ]);
}

const cursorOn = (space: number, width: number): string => `>${space}<`.slice(0, width);

const cutShort = (column: string[], rows: number): string[] =>
  column.length <= rows ? column : [...column.slice(0, rows - 1), `${column[rows - 1]}+`];
