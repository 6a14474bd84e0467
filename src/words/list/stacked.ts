/** Lists whose clues stand under their words, and not beside them. */

import { isSection } from './guess/names.js';
import { withoutMarker } from './markers.js';
import {
  areApart,
  commonest,
  doubtAt,
  filledCells,
  firstCell,
  shareOf,
  wordCount,
} from './rows.js';
import { HEADINGS } from './separators.js';
import type { Guess, Row } from './types.js';

const SAMPLE_SIZE = 200;
const MOST = 0.8;

const textOf = (row: Row): string => filledCells(row).join(' ').trim();
const levelOf = (row: Row): number =>
  row.role === 'aside' ? (/^#+(?= )/.exec(firstCell(row))?.[0].length ?? 0) : 0;

export function inPairs(rows: readonly Row[]): Row[] {
  const pairs: Row[] = [];
  for (const row of rows) {
    const last = pairs.at(-1);
    if (last?.cells.length === 1 && !last.role && !row.role)
      pairs[pairs.length - 1] = { line: last.line, cells: [textOf(last), textOf(row)] };
    else pairs.push(row);
  }
  return pairs;
}

/** The line under each heading is its clue, and the rest is left aside. */
export function underHeadings(rows: readonly Row[]): Row[] {
  const levels = rows.slice(0, SAMPLE_SIZE).map(levelOf).filter(Boolean);
  const level = Math.min(
    ...levels.filter((each) => levels.indexOf(each) !== levels.lastIndexOf(each)),
  );
  return rows.map((row, index) => {
    if (levelOf(row) !== level) return { ...row, role: 'aside' };
    const below = rows[index + 1];
    const clue = below && levelOf(below) === 0 ? withoutMarker(textOf(below)) : '';
    return { line: row.line, cells: [firstCell(row).slice(level + 1), clue] };
  });
}

/** Short headings, each over a sentence or over the same label as the others. */
export function guessHeadings(rows: readonly Row[]): Guess<string> | undefined {
  const top = rows.slice(0, SAMPLE_SIZE);
  const entries = underHeadings(top).filter(({ role }) => !role);
  const [first] = entries;
  if (!first || entries.length < 3 || top.length > 15 * entries.length) return undefined;
  const labelOf = ({ cells: [, clue = ''] }: Row): string => clue.split(' ')[0] ?? '';
  const label = commonest(entries.map(labelOf));
  const isEntry = (row: Row): boolean => {
    const [word = '', clue = ''] = row.cells;
    const isDefined = wordCount(clue) > 5 && !/ [-–—=] /.test(clue);
    return (
      wordCount(word) <= 3 &&
      !isSection(word) &&
      (isDefined || (labelOf(row) === label && clue.includes(':')))
    );
  };
  // Under the headings of an ordinary list, most lines are entries with bullets or short ones.
  const lines = top.filter((row) => levelOf(row) === 0);
  const starts = lines.map((row) => withoutMarker(textOf(row)).split(' ')[0]);
  const areListed =
    lines.length > 3 * entries.length && new Set(starts).size > MOST * starts.length;
  return shareOf(entries, isEntry) >= MOST && !areListed
    ? { value: HEADINGS, doubt: doubtAt('headings', first, { separator: null }) }
    : undefined;
}

/** Short lines and long ones in turn, or blocks of two. */
export function guessPairs(rows: readonly Row[]): Guess<string> | undefined {
  const top = rows.slice(0, SAMPLE_SIZE);
  const [words = [], clues = []] = [0, 1].map((side) =>
    top.filter((_, index) => index % 2 === side),
  );
  const [first] = top;
  if (!first || clues.length < 3) return undefined;
  const isLong = (row: Row): boolean => wordCount(withoutMarker(textOf(row))) > 2;
  if (shareOf(clues, isLong) >= MOST && shareOf(words, isLong) < 1 - MOST) return { value: '\n' };
  const areBlocks = clues.every(
    (clue, index) =>
      !areApart(words[index], clue) && (!words[index + 1] || areApart(clue, words[index + 1])),
  );
  return areBlocks
    ? { value: '\n', doubt: doubtAt('split', first, { separator: null }) }
    : undefined;
}
