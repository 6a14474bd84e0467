/** A PDF has only pieces of text and their places, so rows and cells are found from the gaps. */
import { getDocumentProxy } from 'unpdf';
import { ListError, MAX_PAGES, rowCounter } from '../limits.js';
import { hasMarker, withoutMarker } from '../markers.js';
import { commonest, isFilled } from '../rows.js';
import type { Row, Sheet } from '../types.js';
import { checkUnpackedSize } from './pdf-size.js';

/** `x` is where it starts, and `end` and `y` are those of its last line. */
interface Piece {
  text: string;
  x: number;
  end: number;
  y: number;
  readonly size: number;
}

const PAGE_NUMBER = /^(?:page )?\d+(?: (?:of|\/) \d+)?$/i;
/** A line that long may have wrapped, and in a list it is rare otherwise. */
const FULL_LINE = 70;
/** The narrowest space, as a share of the text's size. */
const SPACE = 0.15;

async function pagesOf(bytes: Uint8Array): Promise<Piece[][]> {
  // The library takes over the buffer that it is given.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  try {
    if (pdf.numPages > MAX_PAGES) throw new ListError('too-many-pages');
    const pages: Piece[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      pages.push(
        items.flatMap((item) => {
          if (!('str' in item) || !isFilled(item.str)) return [];
          const [, , , , x = 0, y = 0] = item.transform as number[];
          return { text: item.str, x, end: x + item.width, y, size: item.height };
        }),
      );
    }
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}

/** Whether a piece is more of the last one's line. A gap that ends where a column starts is not. */
function goesOn(piece: Piece, line: readonly Piece[], above: readonly Piece[]): boolean {
  const [last, { x, y, size }] = [line.at(-1) as Piece, piece];
  const gap = x - last.end;
  if (Math.abs(last.y - y) > size / 2 || gap < -size) return false;
  if (line.length === 1 && withoutMarker(last.text.trim()) === '') return true;
  const startsColumn = gap > size * SPACE && above.some((cell) => Math.abs(cell.x - x) < 0.5);
  return gap < size * 0.9 && !startsColumn;
}

/** Whether a piece is the next line of the last one's cell or paragraph. */
function wraps({ text, x, y, size }: Piece, line: readonly Piece[]): boolean {
  const last = line.at(-1) as Piece;
  const isUnder = last.y - y > size / 2 && last.y - y < size * 1.6 && x > last.x - size / 2;
  const isNewEntry = hasMarker(text) || / [-–—] |: /.test(text);
  return isUnder && (line.length > 1 || (last.text.length > FULL_LINE && !isNewEntry));
}

/** Pieces come in the order of reading: a table's cell by cell, each with all its lines. */
function linesOn(pieces: readonly Piece[]): Piece[][] {
  const lines: Piece[][] = [];
  let columns: readonly Piece[] = [];
  for (const piece of pieces) {
    const line = lines.at(-1) ?? [];
    const last = line.at(-1);
    const { x, y, size } = piece;
    if (last && (goesOn(piece, line, columns) || wraps(piece, line))) {
      const space = Math.abs(x - last.end) > size * SPACE ? ' ' : '';
      Object.assign(last, { text: last.text + space + piece.text, end: piece.end, y });
    } else if (last && x > last.end && last.y - y < size && y - last.y < 4 * size) line.push(piece);
    else {
      if (line.length > 1) columns = line;
      lines.push([piece]);
    }
  }
  return lines;
}

/** An empty cell leaves no piece, so a short row takes its columns from the full one above. */
function cellsOf(line: readonly Piece[], full: readonly Piece[]): string[] {
  const columns = line.map(({ x, size }) => full.findIndex((cell) => Math.abs(cell.x - x) < size));
  if (line.length === 1 || line.length >= full.length || columns.includes(-1))
    return line.map(({ text }) => text);
  return full.map((_, column) => line[columns.indexOf(column)]?.text ?? '');
}

/** The library joins two cells that almost touch, and then nothing says where the first one ends. */
function runsTogether([only, other]: readonly Piece[], [first, second]: readonly Piece[]): boolean {
  if (!only || other || !first || !second) return false;
  return (
    Math.abs(only.x - first.x) < 1 && only.end > second.x && second.y - only.y < 2.5 * only.size
  );
}

export async function readPdf(bytes: Uint8Array): Promise<Sheet> {
  checkUnpackedSize(bytes);
  const pages = await pagesOf(bytes).catch((error: Error) => {
    if (error instanceof ListError) throw error;
    throw new ListError(error.name === 'PasswordException' ? 'locked' : 'damaged');
  });
  const usualSize = commonest(pages.flat().map(({ size }) => Math.round(size)));
  if (usualSize === undefined) throw new ListError('scanned');

  const count = rowCounter();
  const rows: Row[] = [];
  let full: readonly Piece[] = [];
  for (const lines of pages.map(linesOn)) {
    for (const [index, line] of lines.entries()) {
      const cells = cellsOf(line, full);
      if (line.length >= full.length) full = line;
      const isAtEdge = index < 2 || index === lines.length - 1;
      const isAside =
        line.length === 1 &&
        ((line[0]?.size ?? 0) > usualSize * 1.15 ||
          (isAtEdge && PAGE_NUMBER.test(cells.join().trim())));
      count(cells);
      const role = isAside
        ? 'aside'
        : runsTogether(line, lines[index - 1] ?? [])
          ? 'stray'
          : undefined;
      rows.push({ line: rows.length + 1, cells, role });
    }
  }
  return { rows };
}
