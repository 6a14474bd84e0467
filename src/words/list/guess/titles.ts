/** Tells the lines that stand around a list from the lines that are in it. */
import { hasMarker } from '../markers.js';
import {
  areApart,
  firstCell,
  isLone,
  sampleOf,
  shareOf,
  startsLower,
  startsUpper,
  wordCount,
} from '../rows.js';
import type { Row } from '../types.js';
import { isSection, isWeekday } from './names.js';

const RULE = /^(?:```\w*|[-=_*~|:+ ]{3,}|\[|\];?)$/;
const FORM = /^(?:name|date|class|score|teacher)\s?(?::|[_.]{3})/i;
const TITLE_WORD =
  /\b(?:spellings?|vocabulary|word list|words (?:for|to|of|with|this)|homework|(?:week|unit|lesson|class|grade|year) \d)/i;
const DEPTH = 5;
const PROSE_WORDS = 5;

/** A rule, or a space for the pupil's name. */
export function isLayout(row: Row): boolean {
  const text = firstCell(row);
  if (FORM.test(text))
    return row.cells.every(
      (cell) => !/\p{L}/u.test(cell.replace(/\p{L}{1,12}\s?(?::|(?=[_.]{3}))/gu, '')),
    );
  return RULE.test(text) && RULE.test(row.cells.join('').trim());
}

export const isPlainTitle = (text: string): boolean =>
  !hasMarker(text) &&
  (text.endsWith(':') || isSection(text) || (text.includes(' ') && TITLE_WORD.test(text)));

/** Where a list is numbered, bulleted or in a table, the other lines are headings and prose. */
export function setAside(rows: readonly Row[]): readonly Row[] {
  const isListed = (row: Row): boolean =>
    !isLone(row) || row.role === 'header' || hasMarker(firstCell(row));
  const sample = sampleOf(rows).filter(({ role }) => role !== 'aside');
  const others = sample.filter((row) => !isListed(row));
  const listed = sample.length - others.length;
  const areClues =
    others.length > 2 && sample.every((row, index) => isListed(row) === (index % 2 === 0));
  const areProse = shareOf(others, (row) => wordCount(firstCell(row)) >= PROSE_WORDS) > 0.5;
  if (
    listed < 2 ||
    areClues ||
    (listed < others.length && !(areProse && listed * 3 > others.length))
  )
    return rows;
  return rows.map((row, index) => {
    if (row.role || isListed(row)) return row;
    const text = firstCell(row);
    // It may be a word that lost its bullet, or the header of a table whose rows are numbered.
    const mayCount = (startsLower(text) && wordCount(text) <= 2) || /[\t|]|[,;]\S/.test(text);
    if (mayCount) return row;
    const [above, below] = [rows[index - 1], rows[index + 1]];
    const isAmong =
      above &&
      below &&
      below.line === above.line + 2 &&
      isListed(above) &&
      isListed(below) &&
      !isPlainTitle(text);
    return { ...row, role: isAmong ? 'stray' : 'aside' };
  });
}

/** A title that is `unlikely` is played, with a doubt. */
export type Likelihood = 'sure' | 'likely' | 'unlikely' | undefined;

/** Judges a row by its place. `isTop` says that no entry has come before it. */
export function titleJudge(
  rows: readonly Row[],
  hasHeader: boolean,
): (index: number, isTop: boolean) => Likelihood {
  const sample = sampleOf(rows).filter(({ role }) => role !== 'aside');
  const rest = sample.slice(1);
  const mostly = (test: (row: Row) => boolean): boolean =>
    rest.length > 1 && shareOf(rest, test) >= 0.7;
  const haveClues = mostly((row) => !isLone(row));
  const areSmall = mostly((row) => startsLower(firstCell(row)));
  const areShort = mostly((row) => wordCount(firstCell(row)) <= 2);
  const areBare = mostly((row) => !firstCell(row).startsWith('['));
  const areSolid = rest.every((row, index) => !areApart(rest[index - 1], row));

  /** A capital and then small letters, after a blank line or at the top. */
  const opensBlock = (among: readonly Row[], index: number): boolean => {
    const [above, row, below] = [among[index - 1], among[index] as Row, among[index + 1]];
    return (
      (!above || areApart(above, row)) &&
      isLone(row) &&
      startsUpper(firstCell(row)) &&
      below !== undefined &&
      !areApart(row, below) &&
      startsLower(firstCell(below))
    );
  };
  const hasBlocks = areSmall && sample.filter((_, index) => opensBlock(sample, index)).length > 1;

  function atTop(row: Row, below: Row, text: string): Likelihood {
    const isPhrase = text.includes(' ');
    if (isPhrase && TITLE_WORD.test(text)) return 'sure';
    if (areShort && wordCount(text) >= PROSE_WORDS && !startsLower(text)) return 'sure';
    if (areApart(row, below) && areSolid && rest.length > 1) {
      if (haveClues || (isPhrase && (/\b(?:words|list)$/i.test(text) || (areShort && areSmall))))
        return 'sure';
      if (isPhrase && areShort) return 'likely';
    }
    if (!startsUpper(text) || isWeekday(text) || rest.length < 2) return undefined;
    if (haveClues && !isLone(below)) return areSmall ? 'likely' : 'unlikely';
    const isAlone = rest.length > 2 && rest.every((each) => startsLower(firstCell(each)));
    if (!isAlone || text.length === 1 || /[:.!?]/.test(text)) return undefined;
    return areApart(row, below) || /\b(?:words|list)$/i.test(text) ? 'likely' : 'unlikely';
  }

  return (index, isTop) => {
    const [row, below] = [rows[index] as Row, rows[index + 1]];
    if (row.role === 'stray') return 'likely';
    if (!isLone(row)) return undefined;
    const text = firstCell(row);
    if (!isTop && /^[a-zà-ÿа-я]+$/.test(text)) return undefined;
    if (hasMarker(text)) return undefined;
    if (
      text.endsWith(':') ||
      isSection(text) ||
      (areBare && /^\[.*\]$|^[-=*]{2,}.*[-=*]{2}$/.test(text))
    )
      return 'sure';
    if (!below || hasHeader) return undefined;
    if (
      startsUpper(text) &&
      below.line === row.line + 1 &&
      /^[-=]{3,}$/.test(firstCell(below)) &&
      (isTop || areApart(rows[index - 1], row))
    )
      return 'sure';
    if (hasBlocks && opensBlock(rows, index)) return 'sure';
    if (isTop) return index < DEPTH ? atTop(row, below, text) : undefined;
    const opensSection =
      haveClues && areApart(rows[index - 1], row) && !startsLower(text) && !isLone(below);
    return opensSection ? 'sure' : undefined;
  };
}
