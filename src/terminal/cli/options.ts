/** Every option, and how its value is read. Help and completions are made from this table too. */
import { MAX_SEED } from '../../engine/random.js';
import { MAX_INPUT_UNITS, MAX_MISSES } from '../../engine/rules.js';
import { cleanText } from '../../engine/text.js';
import { PSEUDO_LOCALE } from '../../i18n/catalogue.js';
import { listed } from '../../i18n/intl.js';
import { usageText } from '../../i18n/text/usage.js';
import { isLanguage, LANGUAGES, languageOf } from '../../languages/alphabets.js';
import { isName, MAX_NAME_LENGTH } from '../../match/names.js';
import { THEMES } from '../../match/themes.js';
import { wholeNumber } from '../../present/numbers.js';
import { LEVELS } from '../../words/entry.js';
import { wrongUsage } from '../io/failure.js';

export interface Option<Value = unknown> {
  /** What stands for its value in the help. Unset for a flag. */
  readonly placeholder?: string;
  readonly choices?: readonly string[];
  read(value: string, option: string): Value;
}

const flag: Option<boolean> = { read: () => true };

const text = (placeholder: string): Option<string> => ({ placeholder, read: (value) => value });

const numberFrom = (min: number, max: number): Option<number> => ({
  placeholder: 'N',
  read(value, option) {
    const number = wholeNumber(value);
    if (number >= min && number <= max) return number;
    throw wrongUsage(usageText.badNumber({ option, value, min, max }));
  },
});

/** A row or a column of a list, or the word that stands for no single one. */
const placeOr = <Word extends string>(placeholder: string, word: Word): Option<number | Word> => ({
  placeholder: `${placeholder}|${word}`,
  read(value, option) {
    if (value.toLowerCase() === word) return word;
    if (wholeNumber(value) >= 1) return wholeNumber(value);
    throw wrongUsage(usageText.badPlace({ option, value, word }));
  },
});

const oneOf = <Choice extends string>(
  placeholder: string,
  choices: readonly Choice[],
): Option<Choice> => ({
  placeholder,
  choices,
  read(value, option) {
    const choice = choices.find((each) => each.toLowerCase() === value.toLowerCase());
    if (choice) return choice;
    throw wrongUsage(usageText.badChoice({ option, value, choices: listed(choices, 'or') }));
  },
});

const language = (...others: string[]): Option<Promise<string>> => ({
  placeholder: 'CODE',
  choices: Object.keys(LANGUAGES),
  async read(value, option) {
    const code = others.find((each) => each.toLowerCase() === value.toLowerCase());
    if (code ?? isLanguage(languageOf(value))) return code ?? languageOf(value);
    throw wrongUsage((await import('./nearest-languages.js')).unknownLanguage(option, value));
  },
});

export const OPTIONS = {
  misses: numberFrom(1, MAX_MISSES),
  words: text('FILE'),
  encoding: text('NAME'),
  separator: text('TEXT|none'),
  header: placeOr('ROW', 'none'),
  'word-column': placeOr('N', 'all'),
  'clue-column': placeOr('N', 'none'),
  sheet: text('NAME'),
  pack: text('ID'),
  level: oneOf('LEVEL', LEVELS),
  practice: flag,
  date: text('YYYY-MM-DD'),
  profile: {
    placeholder: 'NAME',
    read(value) {
      if (value.length <= MAX_INPUT_UNITS && isName(cleanText(value))) return cleanText(value);
      throw wrongUsage(usageText.badName({ max: MAX_NAME_LENGTH }));
    },
  } satisfies Option<string>,
  players: text('NAMES'),
  'strict-accents': flag,
  json: flag,
  missed: text('LETTERS'),
  dictionary: text('FILE'),
  host: text('ADDRESS'),
  redis: text('URL'),
  name: text('NICKNAME'),
  port: numberFrom(0, 65_535),
  classroom: flag,
  'behind-proxy': flag,
  metrics: flag,
  'allow-embedding': text('ORIGIN'),
  out: text('NAME.html|NAME.zip'),
  game: oneOf('NAME', ['solo', 'spaces', 'spell']),
  title: text('TEXT'),
  base: text('ADDRESS'),
  clue: text('TEXT'),
  lang: language(),
  clues: language(),
  locale: language(PSEUDO_LOCALE),
  seed: numberFrom(0, MAX_SEED),
  'testing-mode': flag,
  theme: oneOf('NAME', THEMES),
  plain: flag,
  'screen-reader': flag,
  help: flag,
  version: flag,
};

export type OptionName = keyof typeof OPTIONS;
export type Options = {
  readonly [Name in OptionName]?: Awaited<ReturnType<(typeof OPTIONS)[Name]['read']>> | undefined;
};

export const LAYOUT_OPTIONS = [
  'encoding',
  'separator',
  'header',
  'word-column',
  'clue-column',
  'sheet',
] as const;

export const SHORT_OPTIONS: Readonly<Record<string, OptionName>> = { h: 'help', v: 'version' };

export const CLASHES: readonly (readonly [OptionName, OptionName])[] = [
  ['words', 'pack'],
  ['words', 'level'],
  ['words', 'clues'],
  ['seed', 'practice'],
  ['players', 'practice'],
];
