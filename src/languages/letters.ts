/**
 * Which characters are letters, and which letters are the same. Each has one key, and a guess
 * uncovers the letters that share its key: in French, `keyOf('É')` and `keyOf('e')` are both `e`.
 */
import { alphabetOf, hasAccents, scriptOf } from './alphabets.js';
import { unicode } from './unicode.js';

export type CharacterKind = 'letter' | 'digit' | 'space' | 'punctuation' | 'symbol';

export interface Spelling {
  readonly lang: string;
  readonly strictAccents: boolean;
}

const isAscii = (character: string): boolean => character.length === 1 && character <= '~';

/** Undoes styling, such as wide or bold forms, and takes the first letter of a digraph. */
const unstyled = (letter: string): string | undefined =>
  unicode`[\p{Lu}\p{Ll}\p{Lt}\p{Lo}]\p{M}*`.exec(letter.normalize('NFKC'))?.[0];

export function kindOf(character: string): CharacterKind {
  if (character === ' ') return 'space';
  if (isAscii(character)) return kindOfAscii(character);
  // Unicode calls ℹ a letter and the 1 of 1️⃣ a digit, but a reader sees pictures.
  if (unicode`\p{Extended_Pictographic}|\u20e3`.test(character)) return 'symbol';
  if (unicode`^\p{Nd}`.test(character)) return 'digit';
  if (unicode`^\p{L}`.test(character) && unstyled(character)) return 'letter';
  // Modifier letters, such as the ʻ of Hawaiʻi, read as apostrophes.
  return unicode`^[\p{P}\p{Lm}]`.test(character) ? 'punctuation' : 'symbol';
}

function kindOfAscii(character: string): CharacterKind {
  if (/[a-z]/i.test(character)) return 'letter';
  if (/\d/.test(character)) return 'digit';
  return /[!"#%&'()*,\-./:;?@[\\\]_{}]/.test(character) ? 'punctuation' : 'symbol';
}

export function lowerCase(text: string, lang: string): string {
  // Locales are slow to load, and differ only over the dot on an i.
  return lang !== 'en' && /[Iİ]/.test(text) ? text.toLocaleLowerCase(lang) : text.toLowerCase();
}

/** A letter as a key cap shows it. One with no single capital, such as ß, stays as it is. */
export function capital(letter: string, lang: string): string {
  const upper =
    lang !== 'en' && letter === 'i' ? letter.toLocaleUpperCase(lang) : letter.toUpperCase();
  // Georgian has capitals for headings only, and few fonts draw them.
  return upper.length === letter.length && scriptOf(letter) !== 'Georgian' ? upper : letter;
}

/** The key of a letter or a digit. */
export function keyOf(character: string, { lang, strictAccents }: Spelling): string {
  if (isAscii(character)) return lowerCase(character, lang);
  if (kindOf(character) === 'digit') return digitValue(character);
  const letter = lowerCase(unstyled(character) ?? character, lang).normalize('NFC');
  const [composed = letter] = letter;
  const script = scriptOf(composed);
  if (script === undefined) return composed;
  if (strictAccents && hasAccents(script)) return letter.replace('ς', 'σ');
  const alphabet = alphabetOf(script, lang);
  const [plain = letter] = letter.normalize('NFD');
  return [composed, plain].find((key) => alphabet.includes(key)) ?? filedUnder(plain, alphabet);
}

/** Unicode keeps each script's digits in a run from 0 to 9. */
function digitValue(digit: string): string {
  const codePoint = digit.codePointAt(0) ?? 0;
  let zero = codePoint;
  while (unicode`\p{Nd}`.test(String.fromCodePoint(zero - 1))) zero--;
  return String((codePoint - zero) % 10);
}

let collator: Intl.Collator | undefined;

/** Dictionaries file ø and œ under o, ł under l and ß under s, so every letter finds a key. */
function filedUnder(letter: string, alphabet: readonly string[]): string {
  // Thorn is filed after z, where nobody would look for it.
  if (letter === 'þ') return 't';
  collator ??= new Intl.Collator('en', { sensitivity: 'base' });
  const { compare } = collator;
  const [first = letter, ...rest] = alphabet.toSorted(compare);
  return rest.reduce(
    (best, key) => (compare(key, letter) <= 0 && compare(key, best) > 0 ? key : best),
    first,
  );
}
