/** Reads the command line into checked values. */
import { parseArgs } from 'node:util';
import { setTranslations } from '../../i18n/catalogue.js';
import { usageText } from '../../i18n/text/usage.js';
import { wrongUsage } from '../io/failure.js';
import {
  CLASHES,
  OPTIONS,
  type Option,
  type OptionName,
  type Options,
  SHORT_OPTIONS,
} from './options.js';

interface GivenOption {
  readonly name: string;
  readonly value: string | undefined;
  /** As it was typed. */
  readonly text: string;
}

export function splitCommandLine(args: string[]): { words: string[]; given: GivenOption[] } {
  // Loading the parser takes a millisecond or two.
  if (!args.some((arg) => arg.startsWith('-'))) return { words: args, given: [] };
  const types = Object.entries<Option>(OPTIONS).map(([name, { placeholder }]) => [
    name,
    { type: placeholder ? 'string' : 'boolean' },
  ]);
  // Not strict, because Node's own errors are written for programmers, and in English.
  const parsed = parseArgs({
    args,
    options: Object.fromEntries(types),
    strict: false,
    tokens: true,
  });
  const given = parsed.tokens
    .filter((token) => token.kind === 'option')
    .map(({ name, value, index }) => ({
      name: SHORT_OPTIONS[name.length === 1 ? name : ''] ?? name,
      value,
      text: args[index] ?? name,
    }));
  return { words: parsed.positionals, given };
}

/** What joins the values of an option that may be given more than once. */
const REPEATABLE: Partial<Record<OptionName, string>> = { missed: '', 'allow-embedding': ',' };

const isOption = (name: string): name is OptionName => Object.hasOwn(OPTIONS, name);

export async function readOptions(given: readonly GivenOption[]): Promise<Options> {
  // First, so that whatever is wrong with the others is said in that language.
  const locale = given.findLast(({ name }) => name === 'locale');
  if (locale) {
    const code = String(await readValue('locale', locale.value));
    const { loadTranslations } = await import('../../i18n/translations.js');
    setTranslations(await loadTranslations(code, ['first', 'rest', 'terminal']));
  }

  const options: Record<string, unknown> = {};
  for (const { name, value, text } of given) {
    if (!isOption(name))
      throw wrongUsage((await import('./suggestions.js')).unknownOption(name, text));
    const read = await readValue(name, value);
    const joint = REPEATABLE[name];
    options[name] =
      name in options && joint !== undefined ? [options[name], read].join(joint) : read;
  }
  const [first, second] = CLASHES.find((pair) => pair.every((name) => name in options)) ?? [];
  if (first && second) throw wrongUsage(usageText.clash({ first, second }));
  return options;
}

function readValue(option: OptionName, value: string | undefined): unknown {
  const { placeholder, read }: Option = OPTIONS[option];
  // Having missed nothing is an answer.
  const isEmpty = option === 'missed' ? value === undefined : !value;
  if (!placeholder && value !== undefined) throw wrongUsage(usageText.takesNoValue({ option }));
  if (placeholder && (isEmpty || value?.startsWith('--')))
    throw wrongUsage(usageText.needsValue({ option }));
  return read(value ?? '', option);
}
