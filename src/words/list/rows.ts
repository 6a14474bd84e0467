/** Ways of looking at rows that every guess uses. */
import { cleanText } from '../../engine/text.js';
import type { Doubt, Given, Line, Row } from './types.js';

const SAMPLE_SIZE = 600;
const LONGEST_SAMPLED = 400;
const EXCERPT_LENGTH = 60;

/** Most cells start with a plain letter, which is quicker to see than to trim. */
export function isFilled(cell: string): boolean {
  const first = cell.charCodeAt(0);
  return (first > 32 && first < 127) || cell.trim() !== '';
}

export const filledCells = ({ cells }: Row): string[] => cells.filter(isFilled);

export const isLone = ({ cells }: Row): boolean =>
  cells.length === 1 || cells.findIndex(isFilled) === cells.findLastIndex(isFilled);

export const firstCell = ({ cells }: Row): string => (cells.find(isFilled) ?? '').trim();

/** Whether it is a line that a separator may split. */
export const isWhole = (row: Row): boolean => row.role !== 'aside' && isLone(row);

/** A whole line, with any space around it. */
export const textOf = (row: Row): string =>
  (row.cells.length === 1 ? row.cells[0] : firstCell(row)) ?? '';

/** Whether there is a blank line between two rows. */
export const areApart = (above: Row | undefined, below: Row | undefined): boolean =>
  above !== undefined && below !== undefined && below.line > above.line + 1;

/** The first rows, and as many again from all through the rest, so that guessing has a fixed cost. */
export function sampleOf(rows: readonly Row[]): Row[] {
  const half = SAMPLE_SIZE / 2;
  const step = Math.max(1, (rows.length - half) / half);
  return Array.from({ length: Math.min(rows.length, SAMPLE_SIZE) }, (_, index) => {
    const row = rows[index < half ? index : half + Math.floor((index - half) * step)] as Row;
    const cells = row.cells.slice(0, LONGEST_SAMPLED).map((cell) => cell.slice(0, LONGEST_SAMPLED));
    return { ...row, cells };
  });
}

/** From 0 to 1, and 0 if there are no items. */
export const shareOf = <Item>(items: readonly Item[], test: (item: Item) => unknown): number =>
  items.filter(test).length / Math.max(1, items.length);

export const wordCount = (text: string): number => text.trim().split(/\s+/).length;

export const averageWords = (texts: readonly string[]): number =>
  texts.reduce((sum, text) => sum + wordCount(text), 0) / Math.max(1, texts.length);

/** The first of the values that come most often. */
export function commonest<Value>(values: readonly Value[]): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

export const startsLower = (text: string): boolean => /^\p{Ll}/u.test(text);
export const startsUpper = (text: string): boolean => /^\p{Lu}/u.test(text);
export const isLatin = (text: string): boolean => !/(?!\p{Script=Latin})\p{L}/u.test(text);

export function excerpt(cells: readonly string[]): string {
  const start = cells.slice(0, EXCERPT_LENGTH).map((cell) => cell.slice(0, 2 * EXCERPT_LENGTH));
  const text = cleanText(start.filter(isFilled).join(' | '));
  return text.length > EXCERPT_LENGTH ? `${cleanText(text.slice(0, EXCERPT_LENGTH))}…` : text;
}

export const doubtAt = (code: Doubt['code'], { line, cells }: Row, instead: Given): Doubt => ({
  code,
  line,
  text: excerpt(cells),
  instead,
});

export const lineOf = <Reason>({ line, cells }: Row, reason: Reason): Line<Reason> => ({
  line,
  reason,
  text: excerpt(cells),
});
