/** The paragraphs and tables of docx, odt, ods and HTML, which differ only in what they call them. */
import { checkRowCount, ListError, MAX_COLUMNS, occurrences, rowCounter } from '../limits.js';
import { isFilled, wordCount } from '../rows.js';
import type { Row, Sheet } from '../types.js';
import { rowOf } from './text.js';
import { type Attributes, attribute, walkXml } from './xml.js';

type Part =
  | 'paragraph'
  | 'heading'
  | 'style'
  | 'bullet'
  | 'table'
  | 'row'
  | 'cell'
  | 'unseen'
  | ' '
  | '\t'
  | '\n'
  | '-';

interface Dialect {
  readonly parts: Readonly<Record<string, Part>>;
  /** The element that holds text, where not every one does. */
  readonly textIn?: string;
  readonly isHtml?: boolean;
  /** The usual tags that end a row and a paragraph, for refusing a long file without parsing it. */
  readonly ends: readonly [row: string, paragraph: string];
}

export const DOCX: Dialect = {
  textIn: 't',
  ends: ['</w:tr>', '</w:p>'],
  parts: {
    p: 'paragraph',
    pStyle: 'style',
    numPr: 'bullet',
    tbl: 'table',
    tr: 'row',
    tc: 'cell',
    tab: '\t',
    br: '\n',
    cr: '\n',
    noBreakHyphen: '-',
    // Tab stops, tracked changes, and the second copy that Word keeps of a text box.
    tabs: 'unseen',
    del: 'unseen',
    moveFrom: 'unseen',
    pPrChange: 'unseen',
    Fallback: 'unseen',
    rt: 'unseen',
  },
};

export const OPEN_DOCUMENT: Dialect = {
  ends: ['</table:table-row>', '</text:p>'],
  parts: {
    p: 'paragraph',
    h: 'heading',
    'list-item': 'bullet',
    table: 'table',
    'table-row': 'row',
    'table-cell': 'cell',
    'covered-table-cell': 'cell',
    s: ' ',
    tab: '\t',
    'line-break': '\n',
    annotation: 'unseen',
    note: 'unseen',
    'tracked-changes': 'unseen',
    'automatic-styles': 'unseen',
    shapes: 'unseen',
    'content-validations': 'unseen',
  },
};

/** Only its tables are read, because a page's lists are as likely to be its menus. */
export const HTML: Dialect = {
  isHtml: true,
  ends: ['</tr>', '<tr>'],
  parts: {
    table: 'table',
    tr: 'row',
    td: 'cell',
    th: 'cell',
    br: ' ',
    p: ' ',
    div: ' ',
    script: 'unseen',
    style: 'unseen',
  },
};

const isHeadingStyle = (style = ''): boolean =>
  /^(?:heading|(?:sub)?title|tit[er]|t[ií]?tulo|berschrift)/i.test(style);

const repeats = (attributes: Attributes, name: string): number =>
  Math.max(1, Math.floor(Number(attribute(attributes, name))) || 1);

/** A row whose cells each hold a short list of their own stands for several rows. */
function unstacked(cells: readonly string[]): string[][] {
  const stacks = cells.map((cell) => cell.split('\n').filter(isFilled));
  const height = stacks.reduce((most, { length }) => Math.max(most, length), 0);
  const areLists =
    height > 2 &&
    stacks.every((stack) => stack.length !== 1 && stack.every((text) => wordCount(text) <= 3));
  return areLists
    ? Array.from({ length: height }, (_, row) => stacks.map((stack) => stack[row] ?? ''))
    : [[...cells]];
}

export function readDocument(
  xml: string,
  { parts, textIn, isHtml, ends }: Dialect,
  isWorkbook: boolean,
): Sheet[] {
  checkRowCount(occurrences(xml, ends[0]) || occurrences(xml, ends[1]));
  const count = rowCounter();
  const sheets: Sheet[] = [];
  let rows: Row[] = [];
  let cells: string[] = [];
  let [text, line, column] = ['', 0, 0];
  let [tables, paragraphs, unseen] = [0, 0, 0];
  let [rowRepeats, cellRepeats] = [1, 1];
  let [isHeading, hasBullet] = [false, false];

  function endParagraph(): void {
    for (const part of text.split('\n')) {
      line++;
      if (!isFilled(part)) continue;
      count([part]);
      rows.push(
        isHeading
          ? { line, cells: [part], role: 'aside' }
          : rowOf(line, hasBullet ? `• ${part}` : part),
      );
    }
    [text, isHeading, hasBullet] = ['', false, false];
  }

  // A spreadsheet repeats empty cells out to its last column and row, so only filled ones are made.
  function endCell(): void {
    column += cellRepeats;
    if (isFilled(text)) {
      if (column > MAX_COLUMNS) throw new ListError('too-wide');
      while (cells.length < column)
        cells.push(cells.length < column - cellRepeats ? '' : text.trim());
    }
    [text, isHeading, hasBullet] = ['', false, false];
  }

  function endRow(): void {
    if (cells.length === 0) line += rowRepeats;
    for (const each of cells.length === 0 ? [] : isWorkbook ? [cells] : unstacked(cells)) {
      count(each, rowRepeats);
      for (let copy = 0; copy < rowRepeats; copy++) rows.push({ line: ++line, cells: each });
    }
  }

  function open(part: Part, attributes: Attributes): void {
    if (part === 'paragraph' || part === 'heading') {
      paragraphs++;
      isHeading = part === 'heading' || isHeadingStyle(attribute(attributes, 'style-name'));
    } else if (part === 'style') isHeading = isHeadingStyle(attribute(attributes, 'val'));
    else if (part === 'bullet') hasBullet = true;
    else if (part === 'table') {
      if (++tables > 1 || !isWorkbook) return;
      [rows, line] = [[], 0];
      sheets.push({ name: attribute(attributes, 'name') ?? '', rows, isTable: true });
    } else if (part === 'row' && tables === 1)
      [cells, column, rowRepeats] = [[], 0, repeats(attributes, 'number-rows-repeated')];
    else if (part === 'cell' && tables === 1)
      cellRepeats = repeats(attributes, 'number-columns-repeated');
    else if (part.length === 1 && paragraphs + tables > 0) text += part;
  }

  function close(part: Part): void {
    if (part === 'paragraph' || part === 'heading') {
      paragraphs--;
      if (tables > 0) text += '\n';
      else endParagraph();
    } else if (part === 'table') tables--;
    else if (part === 'cell' && tables === 1) endCell();
    else if (part === 'row' && tables === 1) endRow();
  }

  const partOf = (name: string): Part | undefined =>
    Object.hasOwn(parts, name) ? parts[name] : undefined;
  walkXml(
    xml,
    {
      open(name, attributes) {
        const part = partOf(name);
        if (part === 'unseen') unseen++;
        else if (part && unseen === 0) open(part, attributes);
      },
      text(content, path) {
        const isText = isHtml
          ? tables > 0
          : paragraphs > 0 && (!textIn || path[path.length - 1] === textIn);
        if (isText && unseen === 0) text += isHtml ? content.replaceAll('\n', ' ') : content;
      },
      close(name) {
        const part = partOf(name);
        if (part === 'unseen') unseen--;
        else if (part && unseen === 0) close(part);
      },
    },
    isHtml,
  );
  return isWorkbook ? sheets : [{ rows }];
}
