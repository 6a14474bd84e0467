/** What people put around a word in a list: numbers, bullets, quotes and notes of grammar. */
import { unguarded } from '../spreadsheet.js';

const MARKERS = [
  /(?:\(?\p{Nd}{1,7}[.)]|\p{Nd}{1,3}-|\(?[a-zA-Z]\)|[a-zא-ת]\.|[-*+–—·](?: \[[ xX]\])?)(?:\s+|$)/u,
  /(?:\p{Nd}{1,7}[.)、．]|[一二三四五六七八九十]{1,3}、)(?=[^\p{Nd}\s.])/u,
  // U+F0B7 is the bullet that Word puts on the clipboard.
  /[•◦▪▫■□●○‣➢➤►☐☑✓✔①-⑳\uf0b7\uf0a7]\s*/u,
];
const MARKER = new RegExp(
  `^[\\u200e\\u200f]?(?:${MARKERS.map(({ source }) => source).join('|')})`,
  'u',
);

export const withoutMarker = (text: string): string =>
  MARKER.test(text) ? text.replace(MARKER, '') : text;

export const hasMarker = (text: string): boolean => MARKER.test(text);

const BARE_NUMBER = /^(\d{1,7})(?:\s*[-–:]\s+|\s+)(?=\S)/;

/** `1 cat`, `2 dog` are numbered, but `101 ways` is a phrase: bare numbers must count up. */
export function areNumbered(texts: readonly string[]): boolean {
  const numbers = texts.map((text) => Number(BARE_NUMBER.exec(text)?.[1]));
  const steps = numbers.filter((number, index) => number - 1 === numbers[index - 1]).length;
  return steps >= Math.max(1, 0.7 * (texts.length - 1)) && (numbers[0] === 1 || steps > 3);
}

export const withoutNumber = (text: string): string => text.replace(BARE_NUMBER, '');

const PART_OF_SPEECH = String.raw`(?:[nvmfa]|v[tir]|n[mf]|pl|adj|adv|prep|pron|conj|interj|det|phr|(?:proper )?nouns?|(?:phrasal )?verbs?|adjectives?|adverbs?|prepositions?|pronouns?|conjunctions?|interjections?|determiners?)\.?`;
const GRAMMAR = `${PART_OF_SPEECH}(?:[,/& ]{1,3}${PART_OF_SPEECH}){0,3}`;
const SOUNDS = String.raw`/[^/]{1,40}/|\[[^\]]{0,40}[ˈˌːəɪʊæʌɒɔɜθðʃʒŋ][^\]]{0,40}\]`;

const NOTE = new RegExp(String.raw`^(?:\(?${GRAMMAR}\)?|${SOUNDS})$`, 'i');
const TRAILING_NOTES = new RegExp(String.raw`(?: ?\(${GRAMMAR}\)| (?:${SOUNDS})){1,2}$`, 'i');

/** As in `otter (n.) swims on its back`. */
export const GRAMMAR_BETWEEN = new RegExp(String.raw` \(${GRAMMAR}\) `, 'i');

/** A part of speech, a gender or a pronunciation. */
export const isNote = (text: string): boolean => NOTE.test(text);

const WRAPPED =
  /^\[?"((?:[^"]|"")+)"\]?;?$|^\[?'([^']+)'\]?;?$|^(?:\[\[?|\*\*)([^[\]*]+)(?:\]\]?|\*\*)$/;
const LONGEST_TIDIED = 500;

/** The word alone. */
export function bareWord(cell: string): string {
  const mayHaveMore = cell[0] === "'" || `)/]"',;:*`.includes(cell[cell.length - 1] ?? ' ');
  if (!mayHaveMore || cell.length > LONGEST_TIDIED) return cell;
  const text = cell.replace(/[,;:]$/, '').replace(TRAILING_NOTES, '');
  const [, double, single, bracketed] = WRAPPED.exec(text) ?? [];
  return double?.replaceAll('""', '"') ?? single ?? bracketed ?? unguarded(text);
}

/** The clue alone, without what was left of a separator. */
export const bareClue = (cell: string): string =>
  /^[':=–—-]/.test(cell) || cell[cell.length - 1] === ';'
    ? unguarded(cell.replace(/^[:=–—-]\s+|;$/g, ''))
    : cell;
