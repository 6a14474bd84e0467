/** Splits text into rows and cells, with the separator that the file itself suggests. */
import Papa from 'papaparse';
import { findHeader, HEADER_DEPTH } from './headers.js';
import { CLUE_DASH, withoutMarker } from './markers.js';
import { checkRowCount, MAX_ENTRIES, type Row } from './types.js';

const SEPARATORS = ['\t', ';', ',', '|'];
const SAMPLE_LINES = 500;
const MAX_LINES_IN_A_CELL = 20;

/** The lines that aren't blank, as rows of one cell. */
export function linesOf(text: string): Row[] {
  const source = text.replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n');
  const rows: Row[] = [];
  for (let start = 0, line = 1; start < source.length; line++) {
    const found = source.indexOf('\n', start);
    const end = found < 0 ? source.length : found;
    const content = source.slice(start, end);
    if (content.trim() !== '') checkRowCount(rows.push({ line, cells: [content] }));
    start = end + 1;
  }
  return rows;
}

export const contentOf = (row: Row | undefined): string => row?.cells[0] ?? '';

/** `declared` comes from the `sep=;` line that Excel understands. */
export function splitCells(
  lines: readonly Row[],
  declared?: string,
): { rows: Row[]; separator: string } {
  const top = lines.slice(0, HEADER_DEPTH + 1);
  const named = declared ?? SEPARATORS.find((each) => findHeader(splitAt(top, each)));
  const separator = named ?? commonestSeparator(lines.slice(0, SAMPLE_LINES));
  const rows = splitAt(lines, separator);
  return { separator, rows: !named && separator === ',' ? rows.map(rejoinPunctuation) : rows };
}

/** Each line votes for its first separator. A tab is never punctuation, so it is the fallback. */
function commonestSeparator(lines: readonly Row[]): string {
  const firstSeparator = new RegExp(String.raw`${CLUE_DASH.source}|[;|]|,(?! |\d{3}\b)|(?<="),`);
  const votes = lines.map((row) => {
    const content = withoutMarker(contentOf(row).slice(0, 2000).trim()).replace(/"[^"]*"/g, '""');
    return content.includes('\t') ? '\t' : firstSeparator.exec(content)?.[0];
  });
  const count = (separator: string): number => votes.filter((vote) => vote === separator).length;
  const [best = '\t'] = SEPARATORS.toSorted((a, b) => count(b) - count(a));
  // A semicolon and a space could be punctuation in a phrase, so it needs most of the lines.
  const isSpaced = lines.some((row) => contentOf(row).includes(`${best} `)) && best === ';';
  return count(best) > lines.length * (isSpaced ? 0.5 : 0.3) ? best : '\t';
}

/** With no header, a comma and a space are punctuation. */
function rejoinPunctuation({ line, cells }: Row): Row {
  const joined: string[] = [];
  for (const cell of cells) {
    joined.push(joined.length > 0 && /^ +\S/.test(cell) ? `${joined.pop()},${cell}` : cell);
  }
  return { line, cells: joined };
}

/** Record by record, so that one stray quote can't swallow the rest of the file. */
export function splitAt(lines: readonly Row[], separator: string): Row[] {
  const parser = new Papa.Parser({ delimiter: separator, newline: '\n' });
  const spaceBeforeQuote = new RegExp(`(^|[${separator}]) +"(?=[^"${separator}])`, 'g');
  const rows: Row[] = [];

  function quotedRecord(start: number): { cells: string[]; length: number } | undefined {
    let record = '';
    for (let length = 1; length <= MAX_LINES_IN_A_CELL && lines[start + length - 1]; length++) {
      record += (length > 1 ? '\n' : '') + contentOf(lines[start + length - 1]);
      const { data, errors } = parser.parse(
        record.replace(spaceBeforeQuote, '$1"').trimEnd(),
        0,
        false,
      );
      if (errors.length === 0) return { cells: data[0] ?? [], length };
      if (errors[0]?.code !== 'MissingQuotes') break;
    }
    return undefined;
  }

  for (let index = 0, row = lines[0]; row; row = lines[index]) {
    const content = contentOf(row);
    const quoted = content.includes('"') ? quotedRecord(index) : undefined;
    const cells =
      quoted?.cells ??
      (content.includes(separator) ? content.split(separator, MAX_ENTRIES + 200) : row.cells);
    if (cells === row.cells) rows.push(row);
    else if (cells.some((cell) => cell.trim() !== '')) rows.push({ line: row.line, cells });
    index += quoted?.length ?? 1;
  }
  return rows;
}
