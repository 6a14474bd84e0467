/** Splits lines into cells at a separator. */
import { delimited } from './delimited.js';
import { checkCellCount, ListError, MAX_ENTRIES, occurrences } from './limits.js';
import { GRAMMAR_BETWEEN, withoutMarker } from './markers.js';
import { commonest, isLatin, isWhole, sampleOf, shareOf, textOf } from './rows.js';
import { DASH, HEADINGS } from './separators.js';
import { inPairs, underHeadings } from './stacked.js';
import type { Row } from './types.js';

/** Programs write these, between every two cells and with quotes. People type the others. */
const DELIMITERS = ['\t', ';', ',', '|'];

export const SPACED_DASH = /\s(?:--?|[–—])(?:\s|$)/;
/** A dash with a space on one side at least, or a long one. */
export const ANY_DASH = /\s(?:--?|–)|(?:--?|–)(?:\s|$)|—/;

/** Separators that stand for more than their own text. The first pattern that a line has is used. */
const PATTERNS = new Map([
  [DASH, [SPACED_DASH, ANY_DASH]],
  ['-', [SPACED_DASH, ANY_DASH, /[-–]/]],
  [':', [/[:：](?!\/\/)/]],
  ['(', [/[(（](?=.{0,400}[)）]$)/]],
  ['[', [/\[(?=.{0,400}\]$)/]],
  ['(n.)', [GRAMMAR_BETWEEN]],
  ['  ', [/[ \u00a0]{2,}|\u3000/]],
]);

export function splitRows(rows: readonly Row[], separator: string | null): readonly Row[] {
  if (separator === null) return rows;
  if (separator === '\n') return inPairs(rows);
  if (separator === HEADINGS) return underHeadings(rows);
  checkWidths(rows, separator);
  return DELIMITERS.includes(separator) ? delimited(rows, separator) : typed(rows, separator);
}

/** Shorter lines, and those with quotes, are counted as they are split. */
const SHORTEST_COUNTED = 100;

/** A list may be one long line, and then its cells are its entries. */
function checkWidths(rows: readonly Row[], separator: string): void {
  let cells = 0;
  for (const row of rows) {
    if (textOf(row).length < SHORTEST_COUNTED) continue;
    const width = occurrences(textOf(row), separator, MAX_ENTRIES) + 1;
    if (width > MAX_ENTRIES + 1) throw new ListError('too-many');
    if (!DELIMITERS.includes(separator) || textOf(row).includes('"')) continue;

    cells += width;
    checkCellCount(cells);
  }
}

/** The space at which the script changes or a picture starts, or else the first. */
function spaceIn(text: string): number {
  const [first = '', ...others] = text.slice(0, 200).split(' ');
  const change = others.findIndex(
    (word) =>
      /^\p{Extended_Pictographic}/u.test(word) ||
      (/\p{L}/u.test(word) && isLatin(word) !== isLatin(first)),
  );
  return change < 0 ? text.indexOf(' ') : [first, ...others.slice(0, change)].join(' ').length;
}

/** The text before the first separator and the text after it, or all of it if it has none. */
export function cutAt(text: string, separator: string): string[] {
  for (const pattern of PATTERNS.get(separator) ?? []) {
    const found = pattern.exec(text);
    if (!found) continue;
    const rest = text.slice(found.index + found[0].length);
    return [
      text.slice(0, found.index),
      separator === '(' || separator === '[' ? rest.slice(0, -1) : rest,
    ];
  }
  if (PATTERNS.has(separator)) return [text];
  const at = separator === ' ' ? spaceIn(text) : text.indexOf(separator);
  // A question keeps its mark.
  return at < 0
    ? [text]
    : [text.slice(0, at + Number(separator === '? ')), text.slice(at + separator.length)];
}

/** A typed separator may come again inside the clue, so it splits only as often as most lines have it. */
function typed(rows: readonly Row[], separator: string): Row[] {
  function cellsOf(row: Row, most: number): string[] {
    const text = textOf(row).trim();
    // A bullet may be a dash too.
    const unmarked = withoutMarker(text);
    const cells = [unmarked];
    for (let width = 0; cells.length > width && cells.length < most; ) {
      width = cells.length;
      cells.push(...cutAt((cells.pop() ?? '').trim(), separator));
    }
    cells[0] = text.slice(0, text.length - unmarked.length) + cells[0];
    return cells;
  }
  const sample = sampleOf(rows).filter(isWhole);

  const widths = sample.map((row) => cellsOf(row, 20).length).filter((width) => width > 1);
  const usual = commonest(widths) ?? 2;
  const isRegular = widths.length > 1 && shareOf(widths, (width) => width === usual) >= 0.9;
  const isOneLine = sample.length === 1 && /^[ ،，、]$/.test(separator);
  return rows.map((row) => {
    if (!isWhole(row)) return row;
    const cells = isOneLine
      ? textOf(row).trim().split(separator)
      : cellsOf(row, isRegular ? usual : 2);
    return { line: row.line, cells, role: row.role };
  });
}
