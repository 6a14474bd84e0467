/** Guesses which row names the columns: by its names, and by how it differs from the rows below. */
import { hasMarker, isNote } from '../markers.js';
import {
  areApart,
  doubtAt,
  filledCells,
  firstCell,
  isLatin,
  isLone,
  sampleOf,
  shareOf,
  startsLower,
  startsUpper,
  wordCount,
} from '../rows.js';
import type { Guess, Row } from '../types.js';
import { areGroupNames, namesWords, type Role, rolesIn } from './names.js';
import { isCoded, type Profile, profilesOf } from './profile.js';
import { isLayout, isPlainTitle, isSplitTitle } from './titles.js';

const DEPTH = 30;
const MOST_NAMES = 100;

type Verdict = 'sure' | 'likely' | undefined;

export function guessHeader(rows: readonly Row[]): Guess<number | null> {
  const sample = sampleOf(rows).filter(
    (row) => row.role !== 'aside' && !isLayout(row) && !isSplitTitle(row),
  );
  const firstWide = sample.findIndex((row) => !isLone(row));
  for (const [index, row] of sample.slice(0, DEPTH).entries()) {
    const [above, below] = [sample.slice(0, index), sample.slice(index + 1)];
    const verdict = isLone(row)
      ? judgeLone(row, above)
      : index === firstWide && index <= 3
        ? judgeFirst(row, below)
        : judgeLater(row, above, below);
    if (row.role === 'header' || verdict === 'sure') return { value: row.line };
    if (verdict) return { value: row.line, doubt: doubtAt('left-out', row, { header: null }) };
  }
  return { value: null };
}

/** `Words` over a list. In small letters it could be a word to play. */
function judgeLone(row: Row, above: readonly Row[]): Verdict {
  if (!above.every((each) => isLone(each) && isPlainTitle(firstCell(each)))) return undefined;
  const text = firstCell(row);
  if (!namesWords(text)) return undefined;
  return startsLower(text) && row.cells.length === 1 ? 'likely' : 'sure';
}

function judgeFirst(row: Row, below: readonly Row[]): Verdict {
  const cells = filledCells(row).map((cell) => cell.trim());
  if (cells.length > MOST_NAMES || hasMarker(cells[0] ?? '')) return undefined;
  const known = rolesIn(cells);
  const isAllKnown = known.length === cells.length;
  if (isAllKnown && isPair(known)) return 'sure';
  if (!below[0]) return undefined;

  // A list of the days, or of languages, would go on as it began.
  const next = filledCells(below[0]).map((cell) => cell.trim());
  if (areGroupNames(cells)) return areGroupNames(next) ? undefined : 'sure';
  if (isAllKnown && next.length > 1 && rolesIn(next).length === next.length) return undefined;
  // Two names of one kind may be a word and its translation, as `mot` and `word` are.
  const areTwins =
    new Set(known).size === 1 &&
    !cells.every((cell) => cell.includes(' ')) &&
    known[0] !== 'language' &&
    known[0] !== 'subject';
  const isMostlyKnown =
    cells.length > 2 && known.length >= Math.max(2, cells.length / 2) && known.some(isTelling);
  return (isAllKnown && !areTwins) || isMostlyKnown ? 'sure' : judgeByLooks(row, below, known);
}

function judgeByLooks(row: Row, below: readonly Row[], known: readonly Role[]): Verdict {
  const cells = filledCells(row).map((cell) => cell.trim());
  const longest = Math.max(...cells.map(wordCount));
  if (longest > (known.length > 0 ? 6 : 3)) return undefined;
  const columns = profilesOf(below).map((column) => ({
    ...column,
    name: (row.cells[column.number - 1] ?? '').trim(),
  }));
  const hasCapitals = below.length > 1 && cells.every(startsUpper);
  // A practice sheet has columns that are left for the pupil to fill.
  const isOverBlanks =
    hasCapitals && below.every((each) => filledCells(each).length <= cells.length - 2);
  const isProgrammers = cells.some((cell) => /^\p{L}+_\p{L}+$/u.test(cell));
  if (isOverBlanks || isProgrammers || columns.some(namesFigures)) return 'sure';

  const namesKinds = cells.length > 2 && isPlural(row) && shareOf(below, isPlural) < 0.2;
  const standsOut =
    namesKinds || (hasCapitals && columns.some(isInSmallLetters)) || columns.some(isUnlike);
  const isNamed = known.some(isTelling);
  if (standsOut && below.length > 1) return isNamed ? 'sure' : 'likely';
  return isNamed && longest <= 2 ? 'likely' : undefined;
}

const isPlural = (row: Row): boolean =>
  shareOf(filledCells(row), (cell) => /[^s]s$/.test(cell.trim())) >= 0.6;

/** Under a preamble, such as `Made by,someone`, the names have to be plain. */
function judgeLater(row: Row, above: readonly Row[], below: readonly Row[]): Verdict {
  const cells = filledCells(row);
  if (cells.length > MOST_NAMES) return undefined;
  const known = rolesIn(cells);
  if (!isPair(known) && !known.includes('word') && !areGroupNames(cells)) return undefined;
  const wide = above.filter((each) => !isLone(each));
  const isSetOff =
    areApart(above.at(-1), row) ||
    (wide.length > 0 &&
      wide.every(
        (each) => filledCells(each).length !== cells.length || /:|\d/.test(each.cells.join()),
      ));
  const isPlain = known.includes('word') && known.includes('clue');
  if (
    wide.length <= 5 &&
    (isSetOff || wide.length === 0) &&
    (isPlain || judgeFirst(row, below) === 'sure')
  )
    return 'sure';
  return isPlain && wide.length <= 2 ? 'likely' : undefined;
}

const isTelling = (role: Role): boolean =>
  ['word', 'clue', 'translation', 'language'].includes(role);

const isPair = (roles: readonly Role[]): boolean =>
  roles.some((role) => role === 'word' || role === 'answer') &&
  roles.some((role) => role === 'clue' || role === 'translation');

type Named = Profile & { readonly name: string };

const namesFigures = ({ kind, name, values }: Named): boolean =>
  values.length > 1 &&
  (kind === 'number' || kind === 'code') &&
  values.every((value) => isCoded(value) || isNote(value)) &&
  /\p{L}/u.test(name) &&
  !isCoded(name) &&
  !isNote(name);

const isInSmallLetters = ({ kind, values }: Named): boolean =>
  kind === 'text' && shareOf(values, startsLower) >= 0.9;

/** In another script than its column, or over labels that never include it. */
function isUnlike({ kind, name, values }: Named): boolean {
  if (!/\p{L}/u.test(name)) return false;
  if (kind === 'text') return isLatin(name) && shareOf(values, isLatin) < 0.1;
  return kind === 'label' && new Set(values).size <= values.length / 4 && !values.includes(name);
}
