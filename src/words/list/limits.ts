/** Why a file can't be used at all, and the limits that keep any file cheap to read or refuse. */

export const MAX_BYTES = 32 * 2 ** 20;
export const MAX_ENTRIES = 1_000_000;
export const MAX_COLUMNS = 1000;
const MAX_CELLS = 4_000_000;
export const MAX_DEPTH = 64;
export const MAX_PAGES = 200;

export type Fault =
  | 'no-words'
  | 'too-big'
  | 'too-many'
  | 'too-wide'
  | 'too-many-cells'
  | 'too-deep'
  | 'too-many-pages'
  | 'binary'
  | 'picture'
  | 'damaged'
  | 'bad-json'
  | 'locked'
  | 'scanned'
  | 'old-word'
  | 'old-excel'
  | 'apple'
  | 'anki-deck'
  | 'other-archive'
  | 'other-document'
  | 'unknown-encoding'
  | 'no-sheet'
  | 'no-row'
  | 'no-column';

export class ListError extends Error {
  readonly fault: Fault;
  /** What the file has instead, where a layout asks for something that it lacks. */
  readonly detail: string;

  constructor(fault: Fault, detail = '') {
    super(fault);
    this.fault = fault;
    this.detail = detail;
  }
}

/** Titles and headers are not entries, so a few more rows than entries are let through. */
export function checkRowCount(count: number): void {
  if (count > MAX_ENTRIES + 100) throw new ListError('too-many');
}

export function checkCellCount(count: number): void {
  if (count > MAX_CELLS) throw new ListError('too-many-cells');
}

/** Counts without making anything, so that a file past a limit is refused before it is split. */
export function occurrences(text: string, part: string, most = MAX_CELLS): number {
  let count = 0;
  for (let at = text.indexOf(part); at >= 0 && count <= most; count++)
    at = text.indexOf(part, at + part.length);
  return count;
}

/** Adds up a file's rows as they are made. A format can repeat a cell far more cheaply than we can. */
export function rowCounter(): (cells: readonly string[], times?: number) => void {
  let [rows, cellCount, characters] = [0, 0, 0];
  return (cells, times = 1) => {
    if (cells.length > MAX_COLUMNS) throw new ListError('too-wide');
    rows += times;
    cellCount += cells.length * times;
    for (const cell of cells) characters += cell.length * times;
    checkRowCount(rows);
    checkCellCount(cellCount);
    if (characters > MAX_BYTES) throw new ListError('too-big');
  };
}
