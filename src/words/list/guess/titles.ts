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
/** What a teacher writes above and below the words. */
const NOTE =
  /^(?:hi|hello|dear|thanks|thank you|please|well done|good luck|remember|test|sent from|mrs?|miss|ms)\b|\S (?:words|list)$/i;
const DEPTH = 5;
const LONGEST_WITH_NOTES = 500;
export const PROSE_WORDS = 5;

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

/** A title that the separator has split, such as `Week 3 - Animals`. */
export function isSplitTitle(row: Row): boolean {
  if (row.cells.length !== 2) return false;
  const [first, second] = [row.cells[0]?.trim() ?? '', row.cells[1]?.trim() ?? ''];
  return startsUpper(first) && startsUpper(second) && isSection(first) !== isSection(second);
}

/** What most of a list's rows are like, apart from its first. */
function shapeOf(rows: readonly Row[]) {
  const sample = sampleOf(rows).filter(({ role }) => role !== 'aside');
  const rest = sample.slice(1);
  const texts = rest.map(firstCell);
  const mostly = (test: (text: string, row: Row) => boolean): boolean =>
    rest.length > 1 && shareOf(rest, (row) => test(firstCell(row), row)) >= 0.7;
  const words = sample.map(firstCell).filter((text) => /^\p{L}+$/u.test(text));
  const areSmall = mostly(startsLower);
  return {
    size: rest.length,
    areSmall,
    areAllSmall: texts.length > 2 && texts.every(startsLower),
    haveClues: mostly((_, row) => !isLone(row)),
    areShort: mostly((text) => wordCount(text) <= 2),
    areBracketed: mostly((text) => text.startsWith('[')),
    areSolid: rest.length > 1 && rest.every((row, index) => !areApart(rest[index - 1], row)),
    haveSections: shareOf(sample, isSplitTitle) > 0.5,
    haveBlocks: areSmall && sample.filter((_, index) => opensBlock(sample, index)).length > 1,
    /** Single words, in a list that is short enough to have been sent with a note. */
    areSpellings:
      rows.length < LONGEST_WITH_NOTES &&
      words.length > 2 &&
      words.length >= sample.length * (words.every(startsLower) ? 0.4 : 0.6),
  };
}
type Shape = ReturnType<typeof shapeOf>;

/** A capital and then small letters, after a blank line or at the top. */
function opensBlock(rows: readonly Row[], index: number): boolean {
  const [above, row, below] = [rows[index - 1], rows[index] as Row, rows[index + 1]];
  const isPlaced = (!above || areApart(above, row)) && below !== undefined && !areApart(row, below);
  return isPlaced && isLone(row) && startsUpper(firstCell(row)) && startsLower(firstCell(below));
}

/** A title that is `unlikely` is played, with a doubt. */
type Likelihood = 'sure' | 'likely' | 'unlikely' | undefined;

function atTop(row: Row, below: Row, shape: Shape): Likelihood {
  const text = firstCell(row);
  const isPhrase = text.includes(' ');
  if (isPhrase && TITLE_WORD.test(text)) return 'sure';
  if (shape.areShort && wordCount(text) >= PROSE_WORDS && !startsLower(text)) return 'sure';
  if (areApart(row, below) && shape.areSolid) {
    if (shape.haveClues || (isPhrase && shape.areShort && shape.areSmall)) return 'sure';
    if (isPhrase && shape.areShort) return 'likely';
  }
  if (!startsUpper(text) || isWeekday(text) || shape.size < 2) return undefined;
  if (shape.haveClues && !isLone(below)) return shape.areSmall ? 'likely' : 'unlikely';
  if (!shape.areAllSmall || text.length === 1 || /[:.!?]/.test(text)) return undefined;
  return areApart(row, below) ? 'likely' : 'unlikely';
}

/** A greeting, a reminder or a heading among single words. */
function asNote(text: string, isTop: boolean): Likelihood {
  if (!startsUpper(text) || !/[ ,]/.test(text)) return undefined;
  if (NOTE.test(text)) return / (?:words|list)$/i.test(text) ? 'sure' : 'likely';
  return (wordCount(text) > 2 && /[.!]$/.test(text)) || (isTop && / \d+$/.test(text))
    ? 'likely'
    : undefined;
}

/** Judges a row by its place. `isTop` says that no entry has come before it. */
export function titleJudge(
  rows: readonly Row[],
  hasHeader: boolean,
): (index: number, isTop: boolean) => Likelihood {
  const shape = shapeOf(rows);

  function byPlace(index: number, isTop: boolean): Likelihood {
    const [above, row, below] = [rows[index - 1], rows[index] as Row, rows[index + 1]];
    const text = firstCell(row);
    // A long clue may have run on to the next line.
    const isAmongClues = shape.haveClues && shape.areShort && above && !isLone(above);
    if (isAmongClues && startsLower(text) && wordCount(text) > 2) return 'likely';
    if (!below) return undefined;
    const opensPart = isTop || areApart(above, row);
    const isUnderlined = !areApart(row, below) && /^[-=]{3,}$/.test(firstCell(below));
    if (opensPart && isUnderlined && startsUpper(text)) return 'sure';
    if (shape.haveBlocks && opensBlock(rows, index)) return 'sure';
    if (isTop) return index < DEPTH ? atTop(row, below, shape) : undefined;
    return opensPart && shape.haveClues && !startsLower(text) && !isLone(below)
      ? 'sure'
      : undefined;
  }

  return (index, isTop) => {
    const row = rows[index] as Row;
    if (row.role === 'stray') return 'likely';
    if (!isLone(row))
      return !hasHeader && !shape.haveSections && isSplitTitle(row) ? 'sure' : undefined;
    const text = firstCell(row);
    if (/^[a-zà-ÿа-я]+$/.test(text) || hasMarker(text)) return undefined;
    const isFramed = !shape.areBracketed && /^\[[^[].*\]$|^[-=*]{2,}.*[-=*]{2}$/.test(text);
    if (text.endsWith(':') || isSection(text) || isFramed) return 'sure';
    const placed = hasHeader ? undefined : byPlace(index, isTop);
    return placed === 'sure' || !shape.areSpellings ? placed : (asNote(text, isTop) ?? placed);
  };
}
