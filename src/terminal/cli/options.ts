/** Reads the command line into checked values. */
import { parseArgs } from 'node:util';
import { MAX_SEED } from '../../engine/random.js';
import { MAX_MISSES } from '../../engine/rules.js';
import { LANGUAGES } from '../../languages/alphabets.js';
import { THEMES } from '../../match/themes.js';
import { USAGE_TEXT } from '../../messages/usage.js';
import { wholeNumber } from '../../present/numbers.js';
import { LEVELS } from '../../words/entry.js';
import { wrongUsage } from '../io/failure.js';

type Reader<Value> = (value: string, option: string) => Value;

const flag: Reader<boolean> = () => true;
const text: Reader<string> = (value) => value;

const numberFrom =
  (min: number, max: number): Reader<number> =>
  (value, option) => {
    const number = wholeNumber(value);
    if (number >= min && number <= max) return number;
    throw wrongUsage(USAGE_TEXT.badNumber(option, value, min, max));
  };

const oneOf =
  <Choice extends string>(choices: readonly Choice[]): Reader<Choice> =>
  (value, option) => {
    const choice = choices.find((each) => each === value.toLowerCase());
    if (choice) return choice;
    throw wrongUsage(USAGE_TEXT.badChoice(option, value, choices));
  };

/** A region, as in `pt-BR`, doesn't change the alphabet. */
const language: Reader<string> = (value, option) =>
  oneOf(Object.keys(LANGUAGES))(value.replace(/(?<=^\w\w)[-_].+/, ''), option);

const READERS = {
  misses: numberFrom(1, MAX_MISSES),
  words: text,
  pack: text,
  level: oneOf(LEVELS),
  practice: flag,
  'strict-accents': flag,
  json: flag,
  missed: text,
  dictionary: text,
  host: text,
  redis: text,
  name: text,
  port: numberFrom(0, 65_535),
  classroom: flag,
  'behind-proxy': flag,
  base: text,
  clue: text,
  lang: language,
  seed: numberFrom(0, MAX_SEED),
  'testing-mode': flag,
  theme: oneOf(THEMES),
  plain: flag,
  'screen-reader': flag,
  help: flag,
  version: flag,
};

export type OptionName = keyof typeof READERS;
export type Options = {
  readonly [Name in OptionName]?: ReturnType<(typeof READERS)[Name]> | undefined;
};

const CLASHES: readonly (readonly [OptionName, OptionName])[] = [
  ['words', 'pack'],
  ['words', 'level'],
  ['seed', 'practice'],
];

const SHORT: Readonly<Record<string, string>> = { h: 'help', v: 'version' };

const isOption = (name: string): name is OptionName => Object.hasOwn(READERS, name);

export function readCommandLine(args: string[]): { words: string[]; options: Options } {
  const types = Object.entries(READERS).map(([name, reader]) => [
    name,
    { type: reader === flag ? 'boolean' : 'string' },
  ]);
  // Not strict, because Node's own errors are written for programmers.
  const parsed = parseArgs({
    args,
    options: Object.fromEntries(types),
    strict: false,
    tokens: true,
  });
  const options: Record<string, unknown> = {};
  for (const token of parsed.tokens) {
    if (token.kind !== 'option') continue;
    const name = token.name.length === 1 ? (SHORT[token.name] ?? '') : token.name;
    if (!isOption(name)) throw wrongUsage(USAGE_TEXT.unknownOption(args[token.index] ?? name));
    const value = readValue(name, token.value);
    options[name] = name === 'missed' ? `${options[name] ?? ''}${value}` : value;
  }
  const clash = CLASHES.find((pair) => pair.every((name) => name in options));
  if (clash) throw wrongUsage(USAGE_TEXT.clash(...clash));
  return { words: parsed.positionals, options };
}

function readValue(name: OptionName, value: string | undefined): unknown {
  const reader = READERS[name];
  // Having missed nothing is an answer.
  const isEmpty = name === 'missed' ? value === undefined : !value;
  if (reader === flag && value !== undefined) throw wrongUsage(USAGE_TEXT.takesNoValue(name));
  if (reader !== flag && (isEmpty || value?.startsWith('--'))) {
    throw wrongUsage(USAGE_TEXT.needsValue(name));
  }
  return reader(value ?? '', name);
}
