/** The keys of each language and script. The data is in alphabets.json, where `a-c` means `abc`. */
import data from './alphabets.json' with { type: 'json' };
import { unicode } from './unicode.js';

interface Language {
  readonly script: string;
  readonly letters: string;
  /** The further keys to offer when accents are strict. */
  readonly accents: string;
}

export const LANGUAGES: Readonly<Record<string, Language>> = data.languages;
const SCRIPTS: Readonly<Record<string, string>> = data.scripts;

export const isLanguage = (code: string): boolean => Object.hasOwn(LANGUAGES, code);

/** Undefined for a script with no alphabet here, such as Han. */
export function scriptOf(letter: string): string | undefined {
  if (letter <= 'z') return 'Latin';
  return Object.keys(SCRIPTS).find((name) => unicode`^\p{Script=${name}}`.test(letter));
}

/** In other scripts a mark is a vowel or a tone, not something to practise as an accent. */
export const hasAccents = (script: string): boolean =>
  ['Latin', 'Greek', 'Cyrillic'].includes(script);

const alphabets = new Map<string, readonly string[]>();

/** The language's own letters if it is written in this script, or else the script's usual ones. */
export function alphabetOf(script: string, lang: string): readonly string[] {
  const language = LANGUAGES[lang];
  const letters = language?.script === script ? language.letters : (SCRIPTS[script] ?? '');
  const alphabet = alphabets.get(letters) ?? letters.replace(/(.)-(.)/g, expandRange).split('');
  alphabets.set(letters, alphabet);
  return alphabet;
}

function expandRange(_range: string, first: string, last: string): string {
  const start = first.charCodeAt(0);
  return Array.from({ length: last.charCodeAt(0) - start + 1 }, (_, offset) =>
    String.fromCharCode(start + offset),
  )
    .filter((letter) => letter <= 'z' || isPlainLetter(letter))
    .join('');
}

// Unicode blocks have gaps, and hold letters with marks beside their plain forms.
const isPlainLetter = (letter: string): boolean =>
  unicode`\p{L}`.test(letter) && letter.normalize('NFKD') === letter;
