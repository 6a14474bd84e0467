/** Text as lines, with what the exports of Excel, Anki and Quizlet say about themselves. */
import { checkRowCount } from '../limits.js';
import { withoutMarker } from '../markers.js';
import { firstCell, isFilled, sampleOf, shareOf } from '../rows.js';
import type { Row, Sheet } from '../types.js';
import { asCards } from './cards.js';
import { flattened } from './outline.js';

const COMMENT = /^(?:#{1,6}(?: |$)|\/\/|[%>] |#\p{L}+[ :]\S|Terms in this set)/u;
const MARKDOWN =
  /^\s*\|?\s*:?-+:?\s*\||^\s*\|\s*:?-+|\*\*[^*]+\*\*|\]\([^)]*\)|^- \[[ x]\] |^\s*(?:[-*+]|\d+\.) [`*_]\p{L}/u;
/** A tag that only opens may be what a clue is about. */
export const HAS_HTML =
  /<\/(?:b|i|u|div|span|p|em|strong|font|a|li|ul|sub|sup)>|<br ?\/?>|<img src=\\?"|&(?:nbsp|amp|quot|#\d+);|\[sound:/i;
const LETTER_BULLET = /^[ \t]{0,8}[o§Øü]\t/gm;
const ANKI_SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);

export async function readText(text: string): Promise<Sheet> {
  const lines = linesOf(text);
  const sample = sampleOf(lines).map(firstCell);
  const { settings, rows } = takeSettings(lines);
  const isMarkdown =
    settings.size === 0 &&
    sample.some((line) => MARKDOWN.test(line)) &&
    shareOf(sample, (line) => !line.includes('|') && /\t|[,;]\S/.test(line)) < 0.5;
  if (isMarkdown) return (await import('./markdown.js')).readMarkdown(flattened(rows));

  const named = settings.get('separator');
  const separator = ANKI_SEPARATORS.get(named?.toLowerCase() ?? '') ?? named;
  const hasHtml = settings.get('html') !== 'false' && sample.some((line) => HAS_HTML.test(line));
  const withoutHtml = hasHtml ? (await import('./html.js')).withoutHtml : String;
  const plain = (cell: string): string => withoutHtml(cell.replace(/\[sound:[^[\]]*\]/g, ''));
  const names = rows.find(({ role }) => role === 'header');
  const isAnki = settings.has('html') || settings.has('columns');
  return {
    rows: asCards(flattened(rows)),
    // A spreadsheet may have saved the file again, with a separator of its own.
    declared: {
      separator:
        separator && sampleOf(rows).some(({ cells }) => cells[0]?.includes(separator))
          ? separator
          : undefined,
      header: isAnki ? (names?.line ?? null) : undefined,
    },
    otherColumns: [...settings].flatMap(([key, value]) =>
      key.endsWith(' column') ? Number(value) : [],
    ),
    plain: hasHtml || isAnki ? plain : undefined,
  };
}

export const withNewlines = (text: string): string =>
  text.replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n');

function linesOf(text: string): Row[] {
  // Word's hollow bullet is pasted as a small o, and its others as the letters of a symbol font.
  const hasLetterBullets = (text.slice(0, 5000).match(LETTER_BULLET)?.length ?? 0) > 1;
  const source = withNewlines(hasLetterBullets ? text.replace(LETTER_BULLET, '• ') : text);
  const rows: Row[] = [];
  for (let start = 0, line = 1; start < source.length; line++) {
    const found = source.indexOf('\n', start);
    const end = found < 0 ? source.length : found;
    const content = end > start ? source.slice(start, end) : '';
    if (isFilled(content)) checkRowCount(rows.push(rowOf(line, content)));
    start = end + 1;
  }
  return rows;
}

export function rowOf(line: number, content: string): Row {
  if (COMMENT.test(content)) return { line, cells: [content], role: 'aside' };
  // A tab after a bullet, as word processors write it, separates nothing.
  const lead = content.includes('\t') ? /^\s{0,20}(\S{1,8})\t/.exec(content) : null;
  const hasBullet = lead?.[1] !== undefined && withoutMarker(lead[1]) === '';
  return { line, cells: [hasBullet ? `${lead[1]} ${content.slice(lead[0].length)}` : content] };
}

/** Excel's `sep=;` and Anki's `#key:value` lines. */
function takeSettings(rows: Row[]): { settings: Map<string, string>; rows: Row[] } {
  const settings = new Map<string, string>();
  for (const [index, { line, cells }] of rows.entries()) {
    const [text = ''] = cells;
    const excel = /^"?sep=(.)"?\s*$/i.exec(text);
    const anki = /^#(separator|html|tags|columns|notetype|deck|\w+ column|if matches):(.*)/.exec(
      text,
    );
    const [key, value = ''] = excel ? ['separator', excel[1]] : (anki?.slice(1) ?? []);
    if (!key) break;
    settings.set(key, value.length > 1 ? value.trim() : value);
    rows[index] =
      key === 'columns'
        ? { line, cells: [value], role: 'header' }
        : { line, cells: [text], role: 'aside' };
  }
  return { settings, rows };
}
