/** Finds the words and clues in rows of cells, whether they came from text or from a sheet. */
import type { Collector } from './collector.js';
import { filledCells, findHeader, type Header } from './headers.js';
import { areNumbered, splitAtDash, withoutMarker, withoutNumber } from './markers.js';
import { isLayout, withoutTitles } from './titles.js';
import { checkRowCount, type Row } from './types.js';

const SAMPLE_ROWS = 500;

const cellAt = (row: Row, column: number | undefined): string =>
  column === undefined ? '' : (row.cells[column] ?? '').trim();

/** `separator` is what split the cells, for putting a clue with an unquoted one back together. */
export function readTable(rows: readonly Row[], collector: Collector, separator = ' '): void {
  const header = findHeader(rows);
  if (header) readUnderHeader(rows, header, collector, separator);
  else readWithoutHeader(closeGaps(withoutTitles(rows, collector)), collector);
}

function readUnderHeader(
  rows: readonly Row[],
  header: Header,
  collector: Collector,
  separator: string,
): void {
  const names = rows[header.index]?.cells ?? [];
  const clueIsLast = header.clue === names.length - 1;
  for (const [index, row] of rows.entries()) {
    const text = cellAt(row, header.text);
    const isHeader = text === names[header.text]?.trim() && row.cells.join() === names.join();
    if (isLayout(row)) collector.ignore(row, 'layout');
    else if (isHeader) collector.ignore(row, 'header');
    else if (index < header.index) collector.ignore(row, 'title');
    else if (text === '') collector.skip(row, 'no-word');
    else {
      const clue = clueIsLast
        ? row.cells.slice(header.clue).filter(Boolean).join(separator)
        : cellAt(row, header.clue);
      collector.add(row.line, withoutMarker(text), clue);
    }
  }
}

function readWithoutHeader(rows: readonly Row[], collector: Collector): void {
  const [only] = rows;
  if (only && rows.length === 1 && filledCells(only).length > 2) {
    addEach(only.line, filledCells(only), collector);
    return;
  }
  const wideRows = rows.filter((row) => row.cells.length > 1);
  const [text = 0, clue, ...unused] = chooseColumns(wideRows, collector);
  if (unused.length > 0) {
    collector.note({
      kind: 'unused-columns',
      names: unused.slice(0, 10).map((column) => String(column + 1)),
    });
  }

  const wordOf = (row: Row): string => cellAt(row, row.cells.length > 1 ? text : 0);
  const strip = areNumbered(rows.slice(0, SAMPLE_ROWS).map(wordOf)) ? withoutNumber : withoutMarker;
  for (const row of rows) {
    const word = strip(wordOf(row));
    const given = row.cells.length > 1 ? cellAt(row, clue) : '';
    if (word === '') collector.skip(row, 'no-word');
    else if (given === '' && word.includes(' ')) collector.add(row.line, ...splitAtDash(word));
    else collector.add(row.line, word, given);
  }
}

/** In a list of words and clues alone, empty cells come from tabs that indent or line things up. */
function closeGaps(rows: readonly Row[]): readonly Row[] {
  const isBlank = (cell: string): boolean => cell.trim() === '';
  if (
    !rows.some(({ cells }) => cells.some(isBlank)) ||
    rows.some((row) => filledCells(row).length > 2)
  )
    return rows;
  const start = ({ cells }: Row): number => cells.findIndex((cell) => !isBlank(cell));
  const pair = rows.find((row) => filledCells(row).length === 2);
  return rows.map((row) => {
    const cells = filledCells(row);
    const isClueAlone = pair && cells.length === 1 && start(row) > start(pair);
    return { line: row.line, cells: isClueAlone ? ['', ...cells] : cells };
  });
}

/** Several entries that share a line. */
export function addEach(line: number, items: readonly string[], collector: Collector): void {
  checkRowCount(items.length);
  for (const item of items) collector.add(line, ...splitAtDash(withoutMarker(item.trim())));
}

/** The columns that hold more than numbering, with the words' first and the clues' second. */
function chooseColumns(rows: readonly Row[], collector: Collector): number[] {
  const used = new Set<number>();
  for (const { cells } of rows) {
    for (const [column, cell] of cells.entries()) {
      const isNumbering = used.has(column) || /^\d*$/.test(withoutMarker(cell.trim()));
      // A number after the word, as in `seven,7`, is its clue.
      const followsWord =
        column > 0 && used.has(column - 1) && cells.length === column + 1 && used.size === 1;
      if (!isNumbering || (followsWord && cell.trim() !== '')) used.add(column);
    }
  }
  const [first, second, ...others] = [...used].sort((a, b) => a - b);
  if (first === undefined || second === undefined) return first === undefined ? [] : [first];
  if (!cluesComeFirst(rows.slice(0, SAMPLE_ROWS), first, second)) return [first, second, ...others];
  collector.note({ kind: 'clues-first' });
  return [second, first, ...others];
}

/** Sentences on the left, and on the right short answers that, unlike categories, never repeat. */
function cluesComeFirst(rows: readonly Row[], left: number, right: number): boolean {
  const wordCount = (row: Row, column: number): number => cellAt(row, column).split(' ').length;
  const average = (column: number): number =>
    rows.reduce((sum, row) => sum + wordCount(row, column), 0) / rows.length;
  const answers = new Set(rows.map((row) => cellAt(row, right)));
  return (
    rows.length > 1 &&
    answers.size === rows.length &&
    !answers.has('') &&
    average(left) >= 2.5 &&
    average(right) <= 1.5
  );
}
