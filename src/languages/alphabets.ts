/** The letters of each language and script. CONTRIBUTING.md explains the two data files. */
import languages from './languages.json' with { type: 'json' };
import { LETTERS_1 } from './letter-rules-1.js';
import scripts from './scripts.json' with { type: 'json' };
import { unicode } from './unicode.js';

interface Script {
  /** The keys, where `a-c` means `abc`. Empty where there are too many to offer. */
  readonly letters: string;
  /** Pairs of a character and the key that stands for it, with a space between pairs. */
  readonly same?: string;
  /** In other scripts a mark is a vowel or a tone, not something to practise as an accent. */
  readonly hasAccents?: boolean;
  /** Whether a grapheme is built from several letters. */
  readonly hasSyllables?: boolean;
  readonly isRightToLeft?: boolean;
}

/** What it sets takes the place of its script's. */
interface Language extends Partial<Pick<Script, 'letters' | 'same'>> {
  readonly script: string;
  /** The further keys to offer when accents are strict. */
  readonly accents?: string;
  /** Whether leaving an accent out makes another word. */
  readonly needsMarks?: boolean;
  /** Otherwise the computer knows only the language's pack. */
  readonly hasDictionary?: boolean;
}

export interface Spelling {
  readonly lang: string;
  readonly strictAccents: boolean;
  /** 1 for a round that began under release 1.0.0's rules. */
  readonly letterRules?: 1 | 2 | undefined;
}

export interface Alphabet extends Omit<Script, 'letters' | 'same'>, Pick<Language, 'needsMarks'> {
  readonly keys: readonly string[];
  readonly accents: readonly string[];
  readonly same: ReadonlyMap<string, string>;
}

export const LANGUAGES: Readonly<Record<string, Language>> = languages;
const SCRIPTS: Readonly<Record<string, Script>> = scripts;

export const isLanguage = (code: string): boolean => Object.hasOwn(LANGUAGES, code);

/** Devices still use these older or wider codes. */
const ALIASES: Readonly<Record<string, string>> = { no: 'nb', nn: 'nb', iw: 'he', in: 'id' };

/** The language in a tag such as `pt-BR` or `de_AT.UTF-8`. */
export function languageOf(tag: string): string {
  const [code = ''] = tag.toLowerCase().split(/[-_]/);
  return Object.hasOwn(ALIASES, code) ? (ALIASES[code] as string) : code;
}

/** As ISO 15924 names it, where `Zzzz` is any other. */
export function scriptOf(letter: string): string {
  if (letter <= 'z') return 'Latn';
  return Object.keys(SCRIPTS).find((name) => unicode`^\p{scx=${name}}`.test(letter)) ?? 'Zzzz';
}

export const scriptOfLanguage = (lang: string): string => LANGUAGES[lang]?.script ?? 'Latn';

export const directionOf = (script: string): 'ltr' | 'rtl' =>
  SCRIPTS[script]?.isRightToLeft ? 'rtl' : 'ltr';

const alphabets = new Map<string, Alphabet>();

/** The language's own if it is written in this script, or else the script's usual one. */
export function alphabetOf(script: string, spelling: Omit<Spelling, 'strictAccents'>): Alphabet {
  const isOld = spelling.letterRules === 1;
  const name = `${script} ${spelling.lang} ${isOld}`;
  const alphabet = alphabets.get(name) ?? readAlphabet(script, LANGUAGES[spelling.lang], isOld);
  alphabets.set(name, alphabet);
  return alphabet;
}

function readAlphabet(script: string, language: Language | undefined, isOld: boolean): Alphabet {
  const data = { ...SCRIPTS[script], ...(language?.script === script && language) };
  const letters = (isOld ? LETTERS_1[script] : undefined) ?? data.letters ?? '';
  const pairs = (!isOld && data.same?.split(' ')) || [];
  const same = new Map(pairs.map(([character = '', key = '']) => [character, key]));
  return {
    ...data,
    keys: [...letters.replace(/(.)-(.)/g, expandRange)].filter((key) => !same.has(key)),
    accents: [...(data.accents ?? '')],
    same,
    hasSyllables: !isOld && data.hasSyllables === true,
  };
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
