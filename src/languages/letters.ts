/**
 * Which characters are letters, and which letters are the same. Each has one key, and a guess
 * uncovers the letters that share its key: in French, `keyOf('É')` and `keyOf('e')` are both `e`.
 */
import { alphabetOf, type Spelling, scriptOf } from './alphabets.js';
import { isSign, lettersIn } from './syllables.js';
import { unicode } from './unicode.js';

export type CharacterKind = 'letter' | 'digit' | 'space' | 'punctuation' | 'symbol';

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
  if (isSign(character) || (unicode`^\p{L}`.test(character) && unstyled(character)))
    return 'letter';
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
  // A vowel sign needs something to stand on.
  if (letter >= '\u0900' && unicode`^\p{M}`.test(letter)) return `◌${letter}`;
  const upper =
    lang !== 'en' && letter === 'i' ? letter.toLocaleUpperCase(lang) : letter.toUpperCase();
  // Georgian has capitals for headings only, and few fonts draw them.
  return upper.length === letter.length && scriptOf(letter) !== 'Geor' ? upper : letter;
}

/** The key of a letter or a digit. Of a syllable, it is the first letter's. */
export function keyOf(character: string, spelling: Spelling): string {
  const { lang, strictAccents, letterRules } = spelling;
  if (isAscii(character)) return lowerCase(character, lang);
  if (kindOf(character) === 'digit') return digitValue(character);
  const [first = character] = lettersIn(character, spelling);
  // Undoing styles would take a jamo or a Thai vowel apart.
  const isAsWritten = alphabetOf(scriptOf(first), spelling).hasSyllables;
  const lower = lowerCase((!isAsWritten && unstyled(first)) || first, lang).normalize('NFC');
  const letter = letterRules === 1 ? lower : asHiragana(lower);
  const [composed = letter] = letter;
  const { keys, same, hasAccents } = alphabetOf(scriptOf(composed), spelling);
  if (keys.length === 0) return composed;
  if (strictAccents && hasAccents) return same.get(letter) ?? letter.replace('ς', 'σ');
  // One of its marks may make a letter of its own, as in the â of ấ.
  const [plain = letter, ...marks] = letter.normalize('NFD');
  const marked = letterRules === 1 ? [] : marks.map((mark) => (plain + mark).normalize('NFC'));
  const forms = [composed, ...marked, plain];
  return (
    forms.map((form) => same.get(form) ?? form).find((key) => keys.includes(key)) ??
    filedUnder(plain, keys)
  );
}

/** The keys that uncover a character: one, or those of a syllable's letters. */
export const keysOf = (character: string, spelling: Spelling): string[] =>
  lettersIn(character, spelling).map((letter) => keyOf(letter, spelling));

const asHiragana = (letter: string): string =>
  letter
    .normalize('NFD')
    .replace(/^[ァ-ヶ]/, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
    .normalize('NFC');

/** Writes a character that only joins letters, such as `ĳ`, as those letters. */
export const withoutDigraphs = (
  text: string,
  { letterRules }: Pick<Spelling, 'letterRules'>,
): string =>
  letterRules === 1
    ? text
    : text.replace(/[ĲĳĿŀǄ-ǌǱ-ǳ\ufef5-\ufefc]/g, (joined) => joined.normalize('NFKC'));

/** Unicode keeps each script's digits in a run from 0 to 9. */
export function digitValue(digit: string): string {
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
