/** A sheet's rows as cells of plain text. */
import { filledCells, isFilled, sampleOf } from './rows.js';
import { splitRows } from './split.js';
import type { Row, Sheet } from './types.js';

/** A row that the user names as the header is split too, though it looked like a comment. */
export function gridOf(
  sheet: Sheet,
  separator: string | null,
  header?: number | null,
): readonly Row[] {
  const { rows, plain } = sheet;
  const lines = header
    ? rows.map((row) => (row.line === header ? { ...row, role: undefined } : row))
    : rows;
  const split = splitRows(lines, separator);
  const cleaned = plain
    ? split
        .map((row) => ({ ...row, cells: row.cells.map(plain) }))
        .filter(({ cells }) => cells.some(isFilled))
    : split;
  return separator === '\t' && !sheet.declared?.separator ? closeGaps(cleaned) : cleaned;
}

/** In a list of words and clues alone, empty cells come from tabs that indent or line things up. */
function closeGaps(rows: readonly Row[]): readonly Row[] {
  const start = ({ cells }: Row): number => cells.findIndex(isFilled);
  const sample = sampleOf(rows);
  const shapes = new Set(
    sample
      .filter((row) => filledCells(row).length === 2)
      .map((row) => [start(row), row.cells.findLastIndex(isFilled)].join()),
  );
  if (shapes.size === 1 || sample.some((row) => filledCells(row).length > 2)) return rows;
  const pair = sample.find((row) => filledCells(row).length === 2);
  return rows.map((row) => {
    const cells = filledCells(row);
    const isClueAlone = pair && cells.length === 1 && start(row) > start(pair);
    return { ...row, cells: isClueAlone ? ['', ...cells] : cells };
  });
}
