/**
 * A shortcut for dictionaries. Putting every line in the grid is most of the cost of a long text, so
 * once its start has shown the layout, a later line that is plainly an entry is taken by one pattern.
 */
import type { PlainLines } from './collector.js';
import { MAX_LINES_IN_A_CELL } from './delimited.js';
import { withNewlines } from './formats/text.js';
import { ListError, MAX_ENTRIES, occurrences } from './limits.js';
import { commonest } from './rows.js';
import type { List } from './types.js';

const START_LINES = 3000;
/** With more lines than this that are not plain, the text takes the long way. */
const MOST_OTHERS = 600;
/** Within the limits of both a word and a clue. */
const LONGEST_LINE = 200;

const LETTER = 'a-zA-ZÀ-ÖØ-öø-ɏЀ-ҁ';
const WORD = `[${LETTER}]+(?:[ '-][${LETTER}]+)*`;

/** Words and clues that cleaning would leave as they are. */
function clueWith(marks: string): string {
  const part = `[${LETTER}\\d.!?()'’:/${marks}-]+`;
  return `(?=[${LETTER}\\d])${part}(?: ${part})*`;
}

/** Undefined for a layout that has no plain lines. The groups are the word and the clue, in their order. */
function plainLine({ layout, rows }: List): RegExp | undefined {
  const { separator, header, wordColumn, clueColumn } = layout;
  const width = commonest(rows.map(({ cells }) => cells.length)) ?? 1;
  const names = rows.find(({ line }) => line === header)?.cells ?? [];
  const isDelimited = separator === null ? width === 1 : [',', ';', '\t'].includes(separator);
  if (!isDelimited || wordColumn === 'all' || Math.max(wordColumn, clueColumn ?? 0) > width)
    return undefined;
  if (
    new Set(names).size < names.length ||
    rows.some(({ line, role }) => role === 'header' && line !== header)
  )
    return undefined;

  const name = names[wordColumn - 1]?.replace(/[^\p{L} ]/gu, '.');
  const word = `${name ? `(?!${name}\\b)` : ''}(${WORD})`;
  const cells = Array.from({ length: width }, (_, index) => {
    if (index + 1 === wordColumn) return `(?:"${word}"|${word})`;
    if (index + 1 === clueColumn)
      return `(?:"(${clueWith(',')})"|(${clueWith(separator === ',' ? '' : ',')}))?`;
    return `(?:"[^"\\n]*"|(?! )[^"\\n${separator}]*)`;
  });
  return new RegExp(`(?=["${LETTER}\\d])${cells.join(separator ?? '')}(?:\\n|$)`, 'y');
}

/** Undefined if the shortcut doesn't suit the text. `read` is the long way. */
export async function readLongText(
  source: string,
  read: (text: string, plain?: PlainLines) => Promise<List>,
): Promise<List | undefined> {
  if (occurrences(source, '\n', 2 * START_LINES) < 2 * START_LINES) return undefined;
  const text = withNewlines(source);
  let at = 0;
  for (let line = 0; line < START_LINES; line++) at = text.indexOf('\n', at) + 1;
  if (at > START_LINES * LONGEST_LINE) return undefined;
  const start = await read(text.slice(0, at)).catch((error: unknown) => {
    if (!(error instanceof ListError)) throw error;
  });
  const pattern = start && plainLine(start);
  if (!start || !pattern) return undefined;

  const { wordColumn, clueColumn } = start.layout;
  const [word, clue] = clueColumn && clueColumn < Number(wordColumn) ? [3, 1] : [1, 3];
  const plain: PlainLines = { lines: [], texts: [], clues: [] };
  // The other lines keep their numbers, and their neighbours, which tell a title from an entry.
  const others = [text.slice(0, at)];
  let [written, previous, keptUntil] = [START_LINES, 0, 0];
  for (let line = START_LINES + 1; at < text.length; line++) {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    const end = found ? pattern.lastIndex : text.indexOf('\n', at) + 1 || text.length;
    const isPlain = found && end - at <= LONGEST_LINE;
    if (isPlain && line > keptUntil) {
      if (plain.lines.push(line) + start.entries.length > MAX_ENTRIES)
        throw new ListError('too-many');
      plain.texts.push(found[word] ?? found[word + 1] ?? '');
      plain.clues.push(found[clue] ?? found[clue + 1] ?? '');
    } else {
      const from = written < line - 1 ? previous : at;
      if (from < at) for (const list of [plain.lines, plain.texts, plain.clues]) list.pop();
      const gap = '\n'.repeat(line - 1 - written - Number(from < at));
      if (others.push(gap + text.slice(from, end)) > MOST_OTHERS) return undefined;
      const opensCell = occurrences(text.slice(at, end), '"') % 2 === 1;
      if (!isPlain) keptUntil = Math.max(keptUntil, line + (opensCell ? MAX_LINES_IN_A_CELL : 2));
      written = line;
    }
    previous = at;
    at = end;
  }
  const list = await read(others.join(''), plain);
  return JSON.stringify(list.layout) === JSON.stringify(start.layout) ? list : undefined;
}
