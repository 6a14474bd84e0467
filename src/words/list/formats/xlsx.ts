/**
 * The text in an Excel workbook. Whole-workbook libraries fill in every empty cell and unpack with
 * no limit, so this reads just the cells, on top of a zip library and an XML one.
 */
import { checkRowCount, ListError, MAX_COLUMNS, occurrences, rowCounter } from '../limits.js';
import { isFilled } from '../rows.js';
import type { Row, Sheet } from '../types.js';
import { numberFormatter } from './excel-numbers.js';
import { type Parts, partAt, relationsOf } from './parts.js';
import { type Attributes, attribute, walkXml } from './xml.js';

type CellText = (value: string, attributes: Attributes) => string;

export function readXlsx(parts: Parts, path: string): Sheet[] {
  const relations = relationsOf(parts, path);
  const related = (kind: string): string =>
    parts.get(relations.find(({ type }) => type === kind)?.path ?? '') ?? '';
  const paths = new Map(relations.map(({ id, path }) => [id, path]));
  // Each part is read once, however many sheets claim it.
  const names = new Map<string, string>();
  let isFrom1904 = false;
  walkXml(partAt(parts, path), {
    open(element, attributes) {
      const { name = '', state = 'visible', date1904 } = attributes;
      if (element === 'workbookPr') isFrom1904 = date1904 === '1' || date1904 === 'true';
      if (element === 'sheet' && state === 'visible')
        names.set(paths.get(attribute(attributes, 'id') ?? '') ?? '', name);
    },
  });
  const sheets = [...names].map(([part, name]) => ({ name, xml: partAt(parts, part) }));
  checkRowCount(sheets.reduce((sum, { xml }) => sum + occurrences(xml, '</row>'), 0));

  const shared = sharedStrings(related('sharedStrings'));
  const formatNumber = numberFormatter(related('styles'), isFrom1904);
  const cellText: CellText = (value, { t: type = 'n', s: style }) => {
    if (type === 's') return shared[Number(value)] ?? '\ufffd';
    if (type === 'n' || type === 'd') return formatNumber(value, Number(style ?? 0));
    // Excel turns the spelling words "true" and "false" into truth values.
    if (type === 'b') return value === '1' ? 'true' : 'false';
    // An error such as #N/A is no word, and this character gets its row reported.
    return type === 'e' ? `${value}\ufffd` : unescaped(value);
  };
  const count = rowCounter();
  return sheets.map(({ name, xml }) => ({
    name,
    rows: rowsOf(xml, cellText, count),
    isTable: true,
  }));
}

/** A cell's text may come in runs of different styles. `rPh` holds a pronunciation guide. */
const isRun = (path: readonly string[]): boolean =>
  path[path.length - 1] === 't' && path[path.length - 2] !== 'rPh';

/** Excel writes a character that XML can't hold as `_x000D_`. */
const unescaped = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );

function sharedStrings(xml: string): string[] {
  const strings: string[] = [];
  let runs = '';
  walkXml(xml, {
    text(text, path) {
      if (isRun(path)) runs += text;
    },
    close(name) {
      if (name !== 'si') return;
      strings.push(unescaped(runs));
      runs = '';
    },
  });
  return strings;
}

function rowsOf(xml: string, cellText: CellText, count: ReturnType<typeof rowCounter>): Row[] {
  const rows: Row[] = [];
  let cells: string[] = [];
  let cell: Attributes = {};
  let [value, column, line] = ['', 0, 0];
  walkXml(xml, {
    open(name, attributes) {
      if (name === 'c') {
        [cell, value] = [attributes, ''];
        column = attributes.r ? columnOf(attributes.r) : column + 1;
      } else if (name === 'row') {
        [cells, column] = [[], 0];
        line = Number(attributes.r) || line + 1;
      }
    },
    text(text, path) {
      if (path[path.length - 1] === 'v' || isRun(path)) value += text;
    },
    close(name) {
      if (name === 'c' && value !== '') {
        if (column > MAX_COLUMNS) throw new ListError('too-wide');
        while (cells.length < column - 1) cells.push('');
        cells[column - 1] = cellText(value, cell);
      } else if (name === 'row' && cells.length > 0) {
        count(cells);
        if (cells.some(isFilled)) rows.push({ line, cells });
      }
    },
  });
  return rows;
}

/** `C7` is in column 3. */
function columnOf(reference: string): number {
  const letters = /^([A-Z]{1,3})\d{1,7}$/.exec(reference)?.[1];
  if (!letters) throw new ListError('damaged');
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
}
