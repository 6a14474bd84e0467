/** Splits lines by CSV's rules. It goes record by record, so a stray quote can't swallow the rest. */
import Papa from 'papaparse';
import { checkCellCount, ListError, MAX_COLUMNS } from './limits.js';
import { commonest, isFilled, isWhole, sampleOf, textOf } from './rows.js';
import type { Row } from './types.js';

export const MAX_LINES_IN_A_CELL = 20;
const BARE_COMMA = /,(?![ \]]|$)/;

export function delimited(rows: readonly Row[], delimiter: string): Row[] {
  const parser = new Papa.Parser({ delimiter, newline: '\n' });
  const spaceBeforeQuote = new RegExp(`(^|[${delimiter}]) +"(?=[^"${delimiter}])`, 'g');

  /** The record that starts at this row, and how many lines it has. */
  function quotedRecord(index: number): { cells: string[]; lines: number } | undefined {
    let record = '';
    for (const [count, row] of rows.slice(index, index + MAX_LINES_IN_A_CELL).entries()) {
      record += (count > 0 ? '\n' : '') + textOf(row).replace(spaceBeforeQuote, '$1"');
      // A line with no quote can't end the cell that is open.
      if (!textOf(row).includes('"')) continue;
      const { data, errors } = parser.parse(record.trimEnd(), 0, false);
      if (errors.length === 0) return { cells: [...(data[0] ?? [])], lines: count + 1 };
      if (errors[0]?.code !== 'MissingQuotes') break;
    }
    return undefined;
  }

  // Where cells end at a bare comma, a further comma with a space after it is punctuation.
  const widths =
    delimiter === ',' ? sampleOf(rows).map((row) => textOf(row).split(BARE_COMMA).length) : [];
  const width = commonest(widths) ?? 1;
  const split: Row[] = [];
  let [cellCount, wideRows] = [0, 0];
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] as Row;
    if (!isWhole(row)) {
      split.push(row);
      continue;
    }
    const text = textOf(row);
    const record = text.includes('"') ? quotedRecord(index) : undefined;
    const plain = record?.cells ?? text.split(delimiter);
    const cells = !record && width > 1 && plain.length > width ? text.split(/,(?! )/) : plain;
    index += (record?.lines ?? 1) - 1;
    if (cells.length > MAX_COLUMNS && ++wideRows > 1) throw new ListError('too-wide');
    cellCount += cells.length;
    checkCellCount(cellCount);
    if (cells.some(isFilled)) split.push({ line: row.line, cells, role: row.role });
  }
  return split;
}
