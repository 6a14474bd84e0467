/** Markdown's tables become rows of cells, and its other lines lose their markup. */
import { Marked } from 'marked';
import { ListError, MAX_COLUMNS, occurrences, rowCounter } from '../limits.js';
import { hasMarker, withoutMarker } from '../markers.js';
import { firstCell, isFilled } from '../rows.js';
import type { Row, Sheet } from '../types.js';
import { LONGEST_MARKUP, withoutHtml } from './html.js';

const TABLE_RULE = /^(?=.*\|)(?=.*-)[-|: \t]+$/;
/** A word in bold needs no separator before its clue. */
const BOLD_WORD = /^(\*\*|__)(.{1,200}?)\1\s*[-–—:=]*\s*(\S.*)$/;
const ONLY_A_LINK = /^!?\[[^\]]*\]\([^)]*\)$/;

// Bare addresses and strike-through are GitHub's additions, and slow.
const marked = new Marked({ gfm: false, async: false });

/** The parser's time grows with the square of these. A line with more is left as it is. */
const MOST_MARKS = 40;

function plain(text: string): string {
  const marks = text.length <= LONGEST_MARKUP ? (text.match(/[*_`[\\<&]/g)?.length ?? 0) : 0;
  const isMarked = marks > 0 && marks <= MOST_MARKS;
  return (isMarked ? withoutHtml(marked.parseInline(text) as string) : text).trim();
}

function cellsOf(line: string): string[] {
  if (occurrences(line, '|', MAX_COLUMNS + 1) > MAX_COLUMNS + 1) throw new ListError('too-wide');
  const inner = line.replace(/^\||\|$/g, '').replaceAll('\\|', '\0');
  return inner.split('|').map((cell) => plain(cell.replaceAll('\0', '|')));
}

function itemOf(line: number, text: string): Row {
  const content = withoutMarker(text);
  const marker = text.slice(0, text.length - content.length);
  const [, , word, clue] = BOLD_WORD.exec(content) ?? [];
  return {
    line,
    cells: word && clue ? [marker + plain(word), plain(clue)] : [marker + plain(content)],
  };
}

export function readMarkdown(lines: readonly Row[]): Sheet {
  const count = rowCounter();
  const rows: Row[] = [];
  let isInTable = false;
  let isInFrontMatter = false;
  for (const [index, row] of lines.entries()) {
    const { line } = row;
    const text = firstCell(row);
    const below = lines[index + 1];
    const isHeader =
      text.includes('|') &&
      below !== undefined &&
      TABLE_RULE.test(firstCell(below).slice(0, LONGEST_MARKUP));
    isInTable = isHeader || (isInTable && text.includes('|'));
    if (text === '---') isInFrontMatter = line === 1;
    const isAside =
      isInFrontMatter ||
      row.role === 'aside' ||
      text.startsWith('>') ||
      ONLY_A_LINK.test(text) ||
      (!hasMarker(text) && /^\*\*[^*]+\*\*$/.test(text));
    const made: Row = isInTable
      ? { line, cells: cellsOf(text), role: isHeader ? 'header' : undefined }
      : isAside
        ? { line, cells: [text], role: 'aside' }
        : itemOf(line, text);
    count(made.cells);
    if (made.cells.some(isFilled)) rows.push(made);
  }
  return { rows };
}
