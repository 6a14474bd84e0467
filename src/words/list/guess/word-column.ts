/** Guesses which column holds the words, or whether they all do. */
import { filledCells, firstCell, isFilled, isLone, shareOf, wordCount } from '../rows.js';
import type { Guess, Layout, Row } from '../types.js';
import { areGroupNames, isGroupName, isSection } from './names.js';
import { type Column, doubtAbout, type Table, withRole } from './table.js';

/** `clueColumn` is one that the user has given. */
export function guessWordColumn(
  table: Table,
  separator: string | null,
  clueColumn: number | null | undefined,
): Guess<Layout['wordColumn']> {
  const all = clueColumn ? undefined : guessAllColumns(table, separator);
  return all ?? guessOneColumn(table.columns.filter(({ number }) => number !== clueColumn));
}

function guessOneColumn(columns: readonly Column[]): Guess<number> {
  const worded = columns.filter(({ kind }) => kind !== 'number');
  const [named] = withRole(worded, 'word');
  if (named) return { value: named.number };

  const texts = columns.filter(({ kind }) => kind === 'text');
  const fullest = Math.max(...texts.map(({ values }) => values.length));
  // A column that is mostly empty holds the names of sections.
  const full = texts.filter(({ values }) => values.length > fullest / 2);
  const [first, second] = [
    ...withRole(full, 'answer'),
    ...withRole(full, 'language', 'subject', undefined),
    ...withRole(full, 'translation', 'clue', 'example', 'other'),
  ];
  if (!first) return { value: (worded[0] ?? columns[0])?.number ?? 1 };
  if (!second || !areCluesFor(first, second)) return { value: first.number };
  const areSentences = first.words >= 5 || first.values.every((value) => value.endsWith('?'));
  const doubt = doubtAbout('word-column', first, { wordColumn: first.number });
  return { value: second.number, doubt: areSentences ? undefined : doubt };
}

/** Phrases on the left, and on the right short answers that, unlike categories, never repeat. */
const areCluesFor = (left: Column, right: Column): boolean =>
  right.role !== 'clue' &&
  right.role !== 'other' &&
  left.values.length > 1 &&
  shareOf(left.values, (value) => wordCount(value) > 2) > 0.5 &&
  right.words <= 1.5 &&
  left.isLatin === right.isLatin &&
  new Set(right.values).size === right.values.length;

const ALL = { value: 'all' } as const;

function guessAllColumns(
  { body, names, columns }: Table,
  separator: string | null,
): Guess<'all'> | undefined {
  if (areGroupNames(names.filter(isFilled).map((name) => name.trim()))) return ALL;
  if (withRole(columns, 'word', 'clue', 'translation', 'language', 'example').length > 0)
    return undefined;
  const wide = body.filter((row) => !isLone(row));
  const [only] = wide;
  if (only && wide.length === 1 && body.length <= 4 && names.length === 0) {
    const isOneLine = filledCells(only).length > 2 || (body.length === 1 && separator === ',');
    return isOneLine ? ALL : undefined;
  }
  const texts = columns.filter(({ kind }) => kind === 'text' || kind === 'label');
  if (shareOf(wide, startsWithGroup) > 0.5 || areEachNumbered(texts, columns, wide)) return ALL;

  const [first] = texts;
  const isAlike = ({ kind, words, isLatin }: Column): boolean =>
    kind === 'text' && words < 1.6 && isLatin === first?.isLatin;
  if (!first || texts.length < (separator === ' ' ? 2 : 3) || !texts.every(isAlike))
    return undefined;
  // Up to four may be the forms of a word, or its translations.
  const isSure =
    texts.length > 4 || isRunningText(wide) || wide.every((row) => isSection(firstCell(row)));
  return isSure
    ? ALL
    : { ...ALL, doubt: doubtAbout('all-columns', first, { wordColumn: first.number }) };
}

/** As `Week 1: cat, dog` does. */
const startsWithGroup = (row: Row): boolean =>
  isGroupName(/^(.*?): /.exec(firstCell(row))?.[1] ?? '');

/** Commas with spaces after them, in lines that are uneven or end in one. */
const isRunningText = (rows: readonly Row[]): boolean =>
  rows.every(({ cells }) => cells[1]?.startsWith(' ')) &&
  (new Set(rows.map((row) => filledCells(row).length)).size > 1 ||
    rows[0]?.cells.at(-1)?.trim() === '');

/** Each column has numbers of its own, in its cells or in the column before it. */
function areEachNumbered(
  texts: readonly Column[],
  columns: readonly Column[],
  rows: readonly Row[],
): boolean {
  const hasMarkers = ({ number }: Column): boolean =>
    shareOf(rows, ({ cells }) => /^(?:\d+[.)]|•) ?\p{L}/u.test((cells[number - 1] ?? '').trim())) >
    0.5;
  const followsNumbers = ({ number, words }: Column): boolean =>
    words < 1.5 && columns.some((each) => each.number === number - 1 && each.kind === 'number');
  return texts.length > 1 && (texts.every(hasMarkers) || texts.every(followsNumbers));
}
