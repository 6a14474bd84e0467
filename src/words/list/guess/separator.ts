/** Guesses the separator. One that most lines share is one, and a colon in one title is not. */
import { GRAMMAR_BETWEEN, withoutMarker } from '../markers.js';
import {
  averageWords,
  commonest,
  doubtAt,
  firstCell,
  isLatin,
  isLone,
  sampleOf,
  shareOf,
  startsLower,
  startsUpper,
  wordCount,
} from '../rows.js';
import { DASH } from '../separators.js';
import { ANY_DASH, cutAt, SPACED_DASH } from '../split.js';
import { guessHeadings, guessPairs } from '../stacked.js';
import type { Guess, Row, Sheet } from '../types.js';
import { isGroupName, isSection, readName } from './names.js';
import { isLayout } from './titles.js';

type Separator = Guess<string | null>;

const TAB = /\S\s*\t\s*\S/;

/** How each looks when it separates, and the share of lines that must have it. */
const USUAL: readonly (readonly [separator: string, pattern: RegExp, share: number])[] = [
  ['\t', TAB, 0.3],
  [';', /;(?! )/, 0.3],
  [';', /;/, 0.5],
  [',', /,(?! |\d{3}\b)|",|,\s*"/, 0.3],
  ['|', /\|/, 0.3],
  [DASH, ANY_DASH, 0.3],
  ['=', /=/, 0.3],
  [':', /[:：](?!\/\/|\d\d|$)/, 0.5],
];

/** One that the writer made up, such as `=>`, ` / ` or `:::`. */
const OWN = /[-=]+>|[→⇒~#*@^$\\，、]+|[/:|=_]{2,}|\.{4,}| (?:[/>…]|\.{3}|means) |،/;
const MOST = 0.8;

export function guessSeparator({ rows: all, isTable }: Sheet): Separator {
  const headings = guessHeadings(all);
  if (headings) return headings;
  const rows = sampleOf(all).filter(({ role }) => role !== 'aside');
  if (shareOf(rows, (row) => !isLone(row)) > (isTable ? 0 : 0.3)) return { value: null };
  const body = withoutHeadings(rows.filter((row) => isLone(row) && !isLayout(row)));
  const lines = body.map(votingText);
  const having = (pattern: RegExp): number => shareOf(lines, (line) => pattern.test(line));
  const at = (pattern: RegExp) => body[lines.findIndex((line) => pattern.test(line))] as Row;
  if (lines.length === 0) return { value: null };

  const shared = sharedSeparator(lines);
  if (shared === ':') return colonOrGroups(lines, at(/[:：]/));
  // Each of several entries on one line may have a dash.
  if (shared === DASH && lines.length === 1 && /,.*\s[-–—]\s/.test(lines[0] ?? ''))
    return { value: ',' };
  if (shared) return { value: shared };
  if (having(TAB) > 0) return { value: '\t' };

  const [other] = LESS_USUAL.find(([, pattern, share]) => having(pattern) > share) ?? [];
  if (other && lines.length > 1) return { value: other };
  const unsure = spacedComma(lines, body) ?? withinWords(lines, body) ?? bySpaces(lines, body);
  if (unsure) return unsure;
  if (having(SPACED_DASH) === 0) return guessPairs(rows) ?? { value: null };
  // Only some words may have been given a clue.
  const isTitleCase = startsUpper(cutAt(firstCell(at(SPACED_DASH)), DASH)[1]?.trim() ?? '');
  return { value: DASH, doubt: isTitleCase ? splitDoubt(at(SPACED_DASH)) : undefined };
}

const splitDoubt = (row: Row) => doubtAt('split', row, { separator: null });

const orNot = (separator: string, isLikelier: boolean, row: Row): Separator =>
  isLikelier
    ? { value: separator, doubt: splitDoubt(row) }
    : { value: null, doubt: doubtAt('not-split', row, { separator }) };

/** What is inside quotes, and HTML's entities, separate nothing. */
const votingText = (row: Row): string =>
  withoutMarker(firstCell(row))
    .replace(/"[^"]*"/g, '"x"')
    .replace(/&#?\w{2,8};|<\/?[a-z][^<>]*>/g, 'x');

function withoutHeadings(rows: readonly Row[]): readonly Row[] {
  const last = rows.at(-1);
  const itemsOn = (row: Row): number => firstCell(row).split(/[,;]/).length;
  const isOneLine = last && rows.length <= 4 && itemsOn(last) > 3;
  if (isOneLine && rows.every((row) => row === last || itemsOn(row) === 1)) return [last];
  const isHeading = (text: string) => /^[^,;\t=|]*:$/.test(text) || isSection(text);
  const kept = rows.filter(
    (row) => !isHeading(firstCell(row)) || /,|;|\t|\s-|-\s/.test(firstCell(row)),
  );
  return kept.length > 0 ? kept : rows;
}

/** Of those that about as many lines have, the one that comes first in most of them. */
function sharedSeparator(lines: readonly string[]): string | undefined {
  const own = commonest(lines.flatMap((line) => OWN.exec(line)?.[0] ?? []));
  const ownPattern = own && new RegExp(own.replace(/[^\w\s]/g, '\\$&'));
  const isOwn = own && ownPattern && (lines.length > 1 || /[،，、]/.test(own)) && !/^_+$/.test(own);
  const candidates = [...(isOwn ? [[own, ownPattern, MOST] as const] : []), ...USUAL]
    .map(([separator, pattern, needed]) => {
      const places = lines.map((line) => line.search(pattern));
      return { separator, places, needed, share: shareOf(places, (place) => place >= 0) };
    })
    .filter(({ share, needed }) => share > needed);
  const best = Math.max(...candidates.map(({ share }) => share));
  const rivals = candidates.filter(({ share }) => share >= best * MOST);
  // A tab is never punctuation.
  if (rivals.some(({ separator }) => separator === '\t')) return '\t';
  const firstIn = (index: number) =>
    rivals
      .map(({ separator, places }) => ({ separator, place: places[index] ?? -1 }))
      .filter(({ place }) => place >= 0)
      // A made-up arrow starts with a dash, one place after the space that the dash begins at.
      .sort(
        (a, b) => a.place - Number(a.separator === own) - (b.place - Number(b.separator === own)),
      )[0]?.separator ?? [];
  return commonest(lines.flatMap((_, index) => firstIn(index)));
}

/** `brave: mutig, tapfer` is a word and its clue, and `Week 1: cat, dog` is a group of words. */
function colonOrGroups(lines: readonly string[], row: Row): Separator {
  const pairs = lines.map((line) => cutAt(line, ':')).filter((pair) => pair.length > 1);
  const [labels = [], rests = []] = [0, 1].map((side) =>
    pairs.map((pair) => pair[side]?.trim() ?? ''),
  );
  const items = rests.flatMap((rest) => rest.split(/,| and /));
  const areLists = items.length >= 2 * rests.length && averageWords(items) < 1.6;
  if (areLists && (lines.length === 1 || shareOf(labels, isGroupName) >= MOST))
    return { value: ',' };
  if (areLists && items.length >= 3 * rests.length && labels.every(startsUpper))
    return { value: ':', doubt: doubtAt('groups', row, { separator: ',', wordColumn: 'all' }) };
  const areTitles =
    averageWords(labels) >= 1.5 &&
    rests.every((rest) => /^(?:\p{Lu}\S* ?|\S{1,3} )+$/u.test(rest.slice(0, 24)));
  return areTitles ? orNot(':', false, row) : { value: ':' };
}

/** These count only where none of the usual ones does. */
const LESS_USUAL: typeof USUAL = [
  ['  ', /\S(?:[ \u00a0]{2,}|\u3000)\S/, 0.5],
  ['(n.)', GRAMMAR_BETWEEN, 0.7],
  ['(', /\S\s*[(（][^()]+[)）]$/, 0.7],
  ['[', /\S\s*\[[^[\]]+\]$/, 0.7],
  ['? ', /\? [^?]+$/, 0.7],
];

/** A comma and a space may be punctuation, as in `Ready, set, go!` */
function spacedComma(lines: readonly string[], [row]: readonly Row[]): Separator | undefined {
  const split = lines.filter((line) => line.includes(', ')).map((line) => line.split(', '));
  const [first] = split;
  if (!row || !first || shareOf(lines, (line) => /[!?]$/.test(line)) > 0.5) return undefined;
  if (lines.length === 1) return { value: ',' };
  if (first.every((name) => readName(name).isKnown) && split.length > 1) return { value: ',' };
  const items = split.flat();
  const isGrid = items.length >= 2.5 * split.length && averageWords(items) < 1.6;
  if (isGrid && split.length >= lines.length / 2) return { value: ',' };
  if (split.length < lines.length * MOST) return undefined;
  const [words, clues] = [
    split.map(([word = '']) => word),
    split.map((cells) => cells.slice(1).join()),
  ];
  if (averageWords(words) < 1.5 && averageWords(clues) >= 2.5) return { value: ', ' };
  return orNot(', ', lines.length > 2 && averageWords(words) < 2.5, row);
}

/** A hyphen or a slash in every line may still be part of every word. */
function withinWords(lines: readonly string[], [row]: readonly Row[]): Separator | undefined {
  const separator = ['-', '/', '_'].find(
    (mark) => shareOf(lines, (line) => line.slice(1, -1).includes(mark)) >= MOST,
  );
  if (!row || !separator || lines.length < 3) return undefined;
  const isClue = (line: string): boolean => {
    const [word = '', clue = ''] = cutAt(line, separator);
    return (
      startsUpper(clue) ||
      wordCount(clue) > 1 ||
      isLatin(word) !== isLatin(clue) ||
      /[À-ɏ]/.test(clue)
    );
  };
  return orNot(separator, separator !== '-' || shareOf(lines, isClue) > 0.4, row);
}

const PICTURE = /^\p{Extended_Pictographic}/u;
const LINKING_WORD = /\b(?:the|a|of|to|is|in|than)\b/;

/** A space separates where the script changes, beside a picture or a count, and in lines of words. */
function bySpaces(lines: readonly string[], [row]: readonly Row[]): Separator | undefined {
  const [first] = lines;
  if (!row || !first) return undefined;
  const changes = (line: string): boolean => {
    const [word = '', rest] = cutAt(line, ' ');
    if (!rest) return false;
    if (PICTURE.test(word) !== PICTURE.test(rest)) return true;
    return (
      /\p{L}/u.test(word) &&
      (isLatin(word) !== isLatin(rest) || (startsLower(word) && /^[\d.]+$/.test(rest)))
    );
  };
  if (lines.length > 2 && shareOf(lines, changes) >= MOST) return { value: ' ' };

  const words = first.split(' ');
  const areBare = lines.every((line) => startsLower(line) && !/[.!?]/.test(line));
  const isGrid =
    lines.length > 2 &&
    words.length > 2 &&
    shareOf(lines, (line) => wordCount(line) === words.length) >= 0.9;
  // A sentence that long would have used some word twice.
  const isOneLine =
    lines.length === 1 && words.length > 4 && new Set(words).size > 0.9 * words.length;
  const isProse = words.length < 20 && shareOf(lines, (line) => LINKING_WORD.test(line)) > 0.5;
  return areBare && (isGrid || isOneLine) && !isProse ? orNot(' ', true, row) : undefined;
}
