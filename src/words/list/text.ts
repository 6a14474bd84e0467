/** A list saved as text: one entry a line, a table, or everything on one line. */
import type { Collector } from './collector.js';
import { filledCells, findHeader } from './headers.js';
import { CLUE_DASH, withoutMarker } from './markers.js';
import { contentOf, linesOf, splitAt, splitCells } from './separators.js';
import { addEach, readTable } from './table.js';
import { looksLikeTitle } from './titles.js';
import type { Row } from './types.js';

const MAX_TITLE_LINES = 3;

export function readText(text: string, collector: Collector): void {
  const all = linesOf(text);
  const declared = /^"?sep=([\t;,|])"?\s*$/i.exec(contentOf(all[0]))?.[1];
  if (declared && all[0]) collector.ignore(all[0], 'layout');
  const lines = (declared ? all.slice(1) : all).map(untab);

  if (!declared && readOneLine(lines, collector)) return;
  const { rows, separator } = splitCells(lines, declared);
  readTable(rows, collector, separator);
}

/** A tab after a bullet, as word processors write it, separates nothing. */
function untab(row: Row): Row {
  const content = contentOf(row);
  const tab = content.includes('\t') ? /^\s*(\S{1,8})\t/.exec(content) : null;
  if (!tab?.[1] || withoutMarker(tab[1]) !== '') return row;
  return { line: row.line, cells: [`${tab[1]} ${content.slice(tab[0].length)}`] };
}

/** Reads `red, green, blue`, perhaps under a title, and says whether the list was of that kind. */
function readOneLine(lines: readonly Row[], collector: Collector): boolean {
  const last = lines.at(-1);
  if (!last || lines.length > MAX_TITLE_LINES + 1) return false;
  const [, title, content = ''] = /^([^,;:]{1,60}:\s)?(.*)$/s.exec(contentOf(last).trim()) ?? [];
  const separator = listSeparator(content);
  const [row] = separator ? splitAt([{ line: last.line, cells: [content] }], separator) : [];
  if (!row || (findHeader([row]) && filledCells(row).length === 2)) return false;

  const above = lines.slice(0, -1);
  if (!above.every((each) => isTitleAbove(each, last))) return false;
  for (const each of above) collector.ignore(each, 'title');
  if (title) collector.ignore({ line: last.line, cells: [title] }, 'title');
  addEach(last.line, filledCells(row), collector);
  return true;
}

function listSeparator(content: string): string | undefined {
  const count = (separator: string): number => content.slice(0, 5000).split(separator).length - 1;
  // One entry with its clue, or an exclamation such as "Ready, set, go!".
  const firstMark = content.search(/[,;]/);
  const dash = content.search(CLUE_DASH);
  const isOneClue = dash >= 0 && dash < firstMark && content.split(CLUE_DASH, 3).length === 2;
  if (content.includes('\t') || isOneClue || /[!?]$/.test(content)) return undefined;
  if (count(';') > 1) return ';';
  return count(',') > 0 && count(';') === 0 ? ',' : undefined;
}

/** Anything else above the line makes this a list of several lines, where commas are punctuation. */
function isTitleAbove(row: Row, list: Row): boolean {
  const text = contentOf(row).trim();
  const hasManyItems = contentOf(list).split(/[,;]/, 5).length > 3;
  if (/:$|^#|^[-=]{3,}$/.test(text)) return true;
  return (
    !/[,;\t]/.test(text) && (looksLikeTitle(text) || (hasManyItems && list.line > row.line + 1))
  );
}
