/** Users' text in a spreadsheet, where an apostrophe in front keeps a cell from being run or changed. */
import Papa from 'papaparse';

/** What a spreadsheet would read as a formula, a number, a date or a truth value. */
const NOT_TEXT =
  /^(?:[-=+@\t\r＝＋－＠]|[\s(.,\p{Sc}]*\p{Nd}|(?:true|false)$|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\W*\d)/iu;

/** The mark at the start tells Excel that this is UTF-8. */
export const csvOf = (fields: string[], data: unknown[][]): string =>
  `\ufeff${Papa.unparse({ fields, data }, { escapeFormulae: NOT_TEXT })}\r\n`;

export const unguarded = (cell: string): string =>
  cell[0] === "'" && NOT_TEXT.test(cell.slice(1)) ? cell.slice(1) : cell;
