/** The board of `spaces`: a column for each space, with its number and what it can't be. */

import { type View, wordsOf } from '../../engine/view.js';
import { screenText } from '../../i18n/text/screen.js';
import { ruledOutAt } from '../../present/letters.js';
import { fromTheLeft, pinned } from '../draw/direction.js';
import { padEnd, widthOf, wrap } from '../draw/width.js';
import { paintCells } from './board.js';
import { type Picker, pickedSpaces } from './picker.js';
import { centre, centreBlock, chunks, paint, SYMBOLS } from './style.js';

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
  const labels = ['', screenText.spaceRow(), screenText.ruledOutRow()];
  const widestLabel = Math.max(...labels.map(widthOf)) + 1;
  const labelWidth = width - widestLabel >= length * NARROWEST_COLUMN ? widestLabel : 0;
  const evenShare = Math.floor((width - labelWidth) / length);
  // With room for the brackets of a pick.
  const widestCell = Math.max(...paintCells(view).map(widthOf)) + 2;
  const columnWidth = Math.max(NARROWEST_COLUMN, widestCell, Math.min(WIDEST_COLUMN, evenShare));
  const perBand = Math.max(1, Math.floor((width - labelWidth) / columnWidth));
  const allColumns = columnsOf(view, picker, columnWidth, labelWidth > 0 ? '' : SYMBOLS.miss);
  const allBands = bandsOf(view, perBand);

  const bandsThatFit = Math.max(1, Math.floor(maxRows / 3));
  const atCursor = allBands.findLastIndex(([start = 0]) => start <= (picker?.cursor ?? 0));
  const first = Math.floor(atCursor / bandsThatFit) * bandsThatFit;
  const bands = allBands.slice(first || 0, (first || 0) + bandsThatFit);
  const bandRows = Math.max(3, Math.floor(maxRows / bands.length));

  const lines = bands.flatMap((band) => {
    const columns = fromTheLeft(band, view).map((space) =>
      cutShort(allColumns[space] ?? [], bandRows),
    );
    const height = Math.max(...columns.map((column) => column.length));
    return Array.from({ length: Math.max(3, height) }, (_, row) => {
      const label = labelWidth > 0 && row < height ? paint('faint', labels[row] ?? '') : '';
      return (
        padEnd(label, labelWidth) +
        columns.map((column) => centre(pinned(column[row] ?? ''), columnWidth)).join('')
      );
    });
  });
  return centreBlock(lines, width);
}

/** The spaces in each band. A word is broken only if it is longer than a band. */
function bandsOf({ board }: View, perBand: number): number[][] {
  const bands: number[][] = [];
  for (const word of wordsOf(board)) {
    const [band, [start = 0]] = [bands.at(-1), word];
    if (band && band.length + 1 + word.length <= perBand) band.push(start - 1, ...word);
    else bands.push(...chunks(word, perBand));
  }
  return bands;
}

/** `mark` starts each list where there is no room for the row's label. */
function columnsOf(view: View, picker: Picker | null, width: number, mark: string): string[][] {
  const picked = picker ? pickedSpaces(picker) : [];
  return paintCells(view).map((cell, space) => [
    picked.includes(space) ? `${paint('accent', '[')}${cell}${paint('accent', ']')}` : cell,
    picker?.cursor === space
      ? paint('accent', cursorOn(space, width))
      : paint('faint', view.board[space]?.kind === 'space' ? '' : String(space)),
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
