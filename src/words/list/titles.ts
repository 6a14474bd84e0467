/** Takes titles and rules out of a list that has no header row. */
import type { Collector } from './collector.js';
import { filledCells, isColumnName } from './headers.js';
import { CLUE_DASH, hasMarker } from './markers.js';
import type { Row } from './types.js';

const RULE_OR_FENCE = /^(?:```\w*|[-=_*~|:+ ]{3,})$/;
const HEADING = /^#{1,6} |:$/;
const SECTION =
  /^(?:week|unit|lesson|class|grade|year|list|term|group) ?\d+[a-z]?(?:$|\W+(?:spelling|words|list|vocab|week|term))/i;
const TITLE_WORD =
  /\b(?:spellings?|vocabulary|word list|homework|(?:week|unit|lesson|class|grade) \d)/i;

const ONE_WORD = /^[a-zA-Z\u00c0-\u052f]+$/;

const TITLE_DEPTH = 5;
const SAMPLE_ROWS = 200;

const firstCell = (row: Row): string => (row.cells.find((cell) => cell.trim() !== '') ?? '').trim();
const isAlone = (row: Row): boolean => row.cells.length === 1 || filledCells(row).length === 1;
const hasClue = (row: Row): boolean => !isAlone(row) || CLUE_DASH.test(firstCell(row));

export const isLayout = (row: Row): boolean =>
  RULE_OR_FENCE.test(row.cells.length === 1 ? firstCell(row) : row.cells.join('').trim());

export function withoutTitles(rows: readonly Row[], collector: Collector): Row[] {
  const body = rows.filter((row, index) => {
    const text = firstCell(row);
    if (index > 0 && ONE_WORD.test(text)) return true;
    const isUnderlined = index === 0 && /^[-=]{3,}$/.test(rows[1]?.cells.join('').trim() ?? '');
    if (isLayout(row)) collector.ignore(row, 'layout');
    else if (isAlone(row) && !hasMarker(text) && HEADING.test(text)) collector.ignore(row, 'title');
    else if (isAlone(row) && (isUnderlined || SECTION.test(text))) collector.ignore(row, 'title');
    else return true;
    return false;
  });

  // These are guesses, so they are reported with the lines that a player may miss.
  const titles = countTitles(body.slice(0, SAMPLE_ROWS));
  for (const row of body.slice(0, titles)) collector.skip(row, 'maybe-title');
  return body.slice(titles);
}

function countTitles(rows: readonly Row[]): number {
  const isMarked = (row: Row): boolean => hasMarker(firstCell(row)) || /^\d+$/.test(firstCell(row));
  const firstMarked = rows.findIndex(isMarked);
  const marked = rows.filter(isMarked).length;
  if (
    firstMarked > 0 &&
    firstMarked <= TITLE_DEPTH &&
    marked > 1 &&
    marked >= (rows.length - firstMarked) * 0.8
  ) {
    return firstMarked;
  }
  let count = 0;
  while (count < TITLE_DEPTH && opensWithTitle(rows.slice(count))) count++;
  return count;
}

function opensWithTitle([first, ...rest]: readonly Row[]): boolean {
  const [second] = rest;
  if (!first || !second || !isAlone(first) || hasMarker(firstCell(first))) return false;
  const text = firstCell(first);
  const isSeveralWords = text.includes(' ');
  const standsApart = second.line > first.line + 1;
  if (isColumnName(text)) return true;
  if (isSeveralWords && TITLE_WORD.test(text) && (standsApart || !hasClue(first))) return true;

  const isPlainWord = (row: Row): boolean => hasClue(row) && /^\p{Ll}/u.test(firstCell(row));
  if (!hasClue(first) && /^\p{Lu}/u.test(text) && rest.length > 1 && rest.every(isPlainWord))
    return true;

  // Failing that, it must stand apart from a solid block of lines that are unlike it.
  const isSolid = rest.length > 1 && rest.at(-1)?.line === second.line + rest.length - 1;
  if (!standsApart || !isSolid) return false;
  if (isSeveralWords && /\b(?:words|list)$/i.test(text)) return true;
  if (!hasClue(first) && rest.every(hasClue)) return true;
  return isSeveralWords && rest.length > 2 && rest.every((row) => !firstCell(row).includes(' '));
}

export const looksLikeTitle = (text: string): boolean =>
  TITLE_WORD.test(text) || isColumnName(text);
