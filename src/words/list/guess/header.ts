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
import { isLevel, isSection, isWeekday, namesWords, type Role, readName } from './names.js';
import { isCoded, type Profile, profilesOf } from './profile.js';
import { isLayout, isPlainTitle } from './titles.js';

const DEPTH = 30;
const MOST_NAMES = 100;

type Verdict = 'sure' | 'likely' | undefined;

export function guessHeader(rows: readonly Row[]): Guess<number | null> {
  const sample = sampleOf(rows).filter((row) => row.role !== 'aside' && !isLayout(row));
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

const isGroupName = (name: string): boolean =>
  isSection(name) || isLevel(name) || isWeekday(name) || /^words? ?\d+$/i.test(name);

/** Such as `No.` or `Notes`, over a column that holds no words even in a grid of them. */
export const namesNoWords = (name: string): boolean =>
  !isGroupName(name.trim()) &&
  rolesIn([name]).some((role) => role === 'other' || role === 'example');

/** Names such as `Week 1`, `Easy` or `Monday`, each over a list of its own. */
export const areGroupNames = (names: readonly string[]): boolean =>
  names.filter(isGroupName).length > 1 &&
  names.every((name) => isGroupName(name) || namesNoWords(name));

function judgeFirst(row: Row, below: readonly Row[]): Verdict {
  const cells = filledCells(row).map((cell) => cell.trim());
  if (cells.length > MOST_NAMES || hasMarker(cells[0] ?? '')) return undefined;
  const known = rolesIn(cells);
  const isAllKnown = known.length === cells.length;
  if (isAllKnown && isPair(known)) return 'sure';
  if (below.length === 0) return undefined;
  // A list of languages, or of the days, would go on as it began.
  const next = filledCells(below[0] as Row).map((cell) => cell.trim());
  if (areGroupNames(cells)) return areGroupNames(next) ? undefined : 'sure';
  if (isAllKnown && rolesIn(next).length === next.length && next.length > 1) return undefined;
  if (isAllKnown && (new Set(known).size > 1 || known[0] === 'language' || known[0] === 'subject'))
    return 'sure';
  if (
    known.length > 1 &&
    cells.length > 2 &&
    known.some(isTelling) &&
    known.length >= cells.length / 2
  )
    return 'sure';

  const longest = Math.max(...cells.map(wordCount));
  if (longest > (known.length > 0 ? 6 : 3)) return undefined;
  const columns = profilesOf(below).map((column) => ({
    ...column,
    name: (row.cells[column.number - 1] ?? '').trim(),
  }));
  const isWider = cells.length >= 2 + Math.max(...below.map((each) => filledCells(each).length));
  if (columns.some(namesFigures) || cells.some((cell) => /^\p{L}+_\p{L}+$/u.test(cell)))
    return 'sure';
  if (isWider && below.length > 1 && cells.every(startsUpper)) return 'sure';
  const arePlural = (row: Row): number =>
    shareOf(filledCells(row), (cell) => /[^s]s$/.test(cell.trim()));
  const namesGroups =
    cells.length > 2 &&
    arePlural(row) >= 0.6 &&
    shareOf(below, (each) => arePlural(each) >= 0.6) < 0.2;
  const standsOut =
    below.length > 1 &&
    (namesGroups ||
      (cells.every(startsUpper) && columns.some(isInSmallLetters)) ||
      columns.some(isUnlike));
  const isNamed = known.some(isTelling);
  if (standsOut) return isNamed ? 'sure' : 'likely';
  return isNamed && longest <= 2 ? 'likely' : undefined;
}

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

const rolesIn = (cells: readonly string[]): Role[] =>
  cells.map(readName).flatMap(({ role, isKnown }) => (isKnown && role ? [role] : []));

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
