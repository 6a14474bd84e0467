/** Guesses which column holds the clues, if any does. */
import { givesAway } from '../../clues.js';
import type { Guess, Layout } from '../types.js';
import { readName } from './names.js';
import { type Column, doubtAbout, type Table, withRole } from './table.js';

const NONE = { value: null };

export function guessClueColumn(
  { columns, body }: Table,
  wordColumn: Layout['wordColumn'],
): Guess<number | null> {
  if (wordColumn === 'all') return NONE;
  const word = columns.find(({ number }) => number === wordColumn);
  // A column with the words' own name starts a second list beside the first.
  const end = columns.find(
    ({ name, number }) => name !== '' && name === word?.name && number > wordColumn,
  );
  const others = columns.filter(
    ({ number }) => number !== wordColumn && number < (end?.number ?? Infinity),
  );
  // "Translation" says more than "Additional meaning" does.
  const plainlyNamed = withRole(others, 'clue', 'translation').filter(
    ({ name }) => readName(name).isKnown,
  );
  const [named] = withRole(plainlyNamed.length > 0 ? plainlyNamed : others, 'clue');
  if (named) return { value: named.number };

  const ranks = ranksOf(others, body.length);
  const [best, rival] =
    ranks
      .map((rank) => rank.filter((column) => !spoils(column, word)))
      .find((rank) => rank.length > 0) ?? [];
  if (best) {
    const isOpen =
      rival && best.role !== 'translation' && rival.values.length > best.values.length / 2;
    return {
      value: best.number,
      doubt: isOpen ? doubtAbout('clue-column', rival, { clueColumn: rival.number }) : undefined,
    };
  }
  const [spoiler] = ranks.flat();
  if (spoiler)
    return {
      ...NONE,
      doubt: doubtAbout('clue-gives-answer', spoiler, { clueColumn: spoiler.number }),
    };
  return others.length === 1 ? asOnlyOther(others[0] as Column, wordColumn) : NONE;
}

/** Beside the words alone, even an unlikely column may be their clues. */
function asOnlyOther(column: Column, wordColumn: number): Guess<number | null> {
  if (column.kind === 'text')
    return { ...NONE, doubt: doubtAbout('clue-column', column, { clueColumn: column.number }) };
  return areFigureClues(column, wordColumn)
    ? { value: column.number, doubt: doubtAbout('numbers-as-clues', column, { clueColumn: null }) }
    : NONE;
}

/** The columns that could hold clues, the likeliest first. */
function ranksOf(columns: readonly Column[], rows: number): Column[][] {
  const texts = columns.filter(
    ({ kind, role }) =>
      kind === 'text' || kind === 'picture' || (role === 'translation' && kind !== 'code'),
  );
  return [
    withRole(texts, 'translation'),
    withRole(texts, 'language', 'answer', 'subject', 'word'),
    withRole(texts, undefined).filter(
      ({ name, values }) => name === '' || values.length > rows / 3,
    ),
    withRole(texts, 'example'),
    withRole(columns, undefined).filter(({ kind }) => kind === 'label'),
  ];
}

const spoils = ({ cells, values }: Column, word: Column | undefined): boolean =>
  cells.filter((cell, row) => givesAway(cell, word?.cells[row] ?? '')).length >
  Math.max(1, values.length * 0.6);

/** As in `seven,7` or `1066 - Battle of Hastings`. Other figures are counts or numbering. */
function areFigureClues({ kind, role, number, values }: Column, wordColumn: number): boolean {
  if (kind !== 'number' || role !== undefined || new Set(values).size < values.length) return false;
  if (number > wordColumn) return values.every((value) => /^\d{1,2}$|^100$/.test(value));
  return values.every(
    (value, row) => /^[12]\d{3}$/.test(value) && Number(value) - 1 !== Number(values[row - 1]),
  );
}
