/**
 * The text in an Excel workbook. Whole-workbook libraries fill in every empty cell and unpack with
 * no limit, so this reads just the cells, on top of a zip library and an XML one.
 */
import type { Collector } from './collector.js';
import { findHeader, isColumnName } from './headers.js';
import { readTable } from './table.js';
import { checkRowCount, ListError, type Row } from './types.js';
import { unzipXml } from './unzip.js';
import { type Element, eachElement } from './xml.js';

/** Keeps a cell far to the right from making every row huge. */
const MAX_COLUMNS = 200;

export function readXlsx(bytes: Uint8Array, collector: Collector): void {
  const parts = unzipXml(bytes);
  if (!parts.has('xl/workbook.xml')) throw new ListError('other-archive');
  const shared = sharedStrings(parts.get('xl/sharedStrings.xml'));
  const sheets = visibleSheets(parts)
    .map(({ name, xml }) => ({ name, rows: rowsOf(xml, shared) }))
    .filter(({ rows }) => rows.length > 0);

  // A page of notes may come before the list.
  const chosen =
    sheets.find(({ rows }) => findHeader(rows) || rows[0]?.cells.some(isColumnName)) ?? sheets[0];
  const others = sheets.filter((sheet) => sheet !== chosen).map(({ name }) => name);
  if (others.length > 0) collector.note({ kind: 'unused-sheets', names: others });
  readTable(chosen?.rows ?? [], collector);
}

function visibleSheets(parts: ReadonlyMap<string, string>): { name: string; xml: string }[] {
  const paths = new Map<string | undefined, string>();
  eachElement(parts.get('xl/_rels/workbook.xml.rels') ?? '', ({ attributes: { Id, Target } }) => {
    if (Target) paths.set(Id, Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`);
  });
  const sheets: { name: string; xml: string }[] = [];
  eachElement(parts.get('xl/workbook.xml') ?? '', ({ name, attributes }) => {
    if (name !== 'sheet' || (attributes.state ?? 'visible') !== 'visible') return;
    const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
    const xml = parts.get(paths.get(id) ?? '');
    // Each part is read once, however many sheets claim it.
    paths.delete(id);
    if (xml === undefined) throw new ListError('damaged');
    sheets.push({ name: attributes.name ?? '', xml });
  });
  return sheets;
}

/** A cell's text may come in runs of different styles. `rPh` holds a pronunciation guide. */
const isRun = ({ name, parent }: Element): boolean => name === 't' && parent?.name !== 'rPh';

/** Excel writes a character that XML can't hold as `_x000D_`. */
const unescaped = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );

function sharedStrings(xml: string | undefined): string[] {
  const strings: string[] = [];
  let runs = '';
  eachElement(xml ?? '<none/>', (element) => {
    if (isRun(element)) runs += element.text;
    if (element.name !== 'si') return;
    strings.push(unescaped(runs));
    runs = '';
  });
  return strings;
}

function rowsOf(xml: string, shared: readonly string[]): Row[] {
  const rows: Row[] = [];
  let cells: string[] = [];
  let value = '';
  let column = -1;
  let line = 0;
  eachElement(xml, (element) => {
    const { name, attributes } = element;
    if (name === 'v' || isRun(element)) value += element.text;
    else if (name === 'c') {
      column = attributes.r ? columnOf(attributes.r) : column + 1;
      const text = cellText(attributes.t, value, shared);
      while (text !== '' && cells.length < Math.min(column, MAX_COLUMNS)) cells.push('');
      if (text !== '') cells.push(text);
      value = '';
    } else if (name === 'row') {
      line = Number(attributes.r) || line + 1;
      if (cells.some((cell) => cell.trim() !== '')) checkRowCount(rows.push({ line, cells }));
      cells = [];
      column = -1;
    }
  });
  return rows;
}

function cellText(type: string | undefined, value: string, shared: readonly string[]): string {
  if (value === '') return '';
  if (type === 's') return shared[Number(value)] ?? '\ufffd';
  // Excel turns the spelling words "true" and "false" into truth values.
  if (type === 'b') return value === '1' ? 'true' : 'false';
  // An error such as #N/A is no word, and this character gets its row reported.
  return type === 'e' ? `${value}\ufffd` : unescaped(value);
}

/** `C7` is in column 2. */
const columnOf = (reference: string): number =>
  [...reference.replace(/\d+$/, '')].reduce(
    (sum, letter) => sum * 26 + letter.charCodeAt(0) - 64,
    0,
  ) - 1;
