/** A list of two levels holds either words with their clues beneath, or headings with their words. */
import { hasMarker, withoutMarker } from '../markers.js';
import { averageWords, firstCell, shareOf, wordCount } from '../rows.js';
import type { Row } from '../types.js';

const SAMPLE_SIZE = 300;

const indentOf = ({ cells: [text = ''] }: Row): number => text.length - text.trimStart().length;
const textOf = (row: Row): string => withoutMarker(firstCell(row));

/** Each row, with the rows that are indented under its bullet. */
function familiesIn(rows: readonly Row[]): { parent: Row; children: Row[] }[] {
  const families: ReturnType<typeof familiesIn> = [];
  for (const row of rows) {
    const last = families.at(-1);
    if (last && indentOf(row) > indentOf(last.parent) + 1 && hasMarker(firstCell(last.parent)))
      last.children.push(row);
    else families.push({ parent: row, children: [] });
  }
  return families;
}

export function flattened(rows: readonly Row[]): readonly Row[] {
  const sample = familiesIn(rows.slice(0, SAMPLE_SIZE)).filter(({ parent }) =>
    hasMarker(firstCell(parent)),
  );
  if (sample.length < 2 || shareOf(sample, ({ children }) => children.length > 0) < 0.5)
    return rows;
  const children = sample.flatMap((family) => family.children.map(textOf));
  const words = children.map((text) => text.split(/ [-–—=] |: /)[0] ?? '');
  const areGroups =
    children.length >= 2 * sample.length &&
    averageWords(words) < 1.6 &&
    new Set(words).size > words.length * 0.7;
  const aside = (row: Row): Row => ({ ...row, role: 'aside' });

  return familiesIn(rows).flatMap(({ parent, children: [first, ...rest] }) => {
    if (!first) return [parent];
    if (areGroups) return [aside(parent), first, ...rest];
    const hasOwnClue = wordCount(textOf(parent)) > 4 || / [-–—=] |: \S/.test(textOf(parent));
    if (hasOwnClue) return [parent, ...[first, ...rest].map(aside)];
    return [
      { line: parent.line, cells: [`${firstCell(parent)}\t${textOf(first)}`] },
      ...rest.map(aside),
    ];
  });
}
