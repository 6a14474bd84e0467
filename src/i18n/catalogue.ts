/**
 * The messages of the locale in use. The build compiles locales/en.po into text/, a typed module
 * for each section, which loads with the code that uses it. Another locale is laid over those. The
 * browser game's sections are built empty, and it fetches English as it does any locale.
 *
 *     import { gameText } from './text/game.js';
 *     gameText.round({ round: 2 }); // "Round 2"
 */
import format, { type FormatOptions, type FormatValues } from 'icu-minify/format';

type Section = Readonly<Record<string, Parameters<typeof format>[0]>>;

/** By section, and then by key. */
export type Messages = Readonly<Record<string, Section>>;

/** Some or all of one locale's messages. */
export interface Translation {
  readonly code: string;
  readonly messages: Messages;
}

/** Generated from English, to find text that is in no catalogue. */
export const PSEUDO_LOCALE = 'ar-XB';

type Formatter = (message: Section[string], values?: FormatValues) => unknown;

// Starting Intl would take a tenth of the time that a game in a pipe may.
const ENGLISH_RULES = {
  formatters: { getPluralRules: () => ({ select: (n: number) => (n === 1 ? 'one' : 'other') }) },
} as unknown as FormatOptions;

const inEnglish: Formatter = (message, values) => format(message, 'en', values, ENGLISH_RULES);

let current = 'en';
let layers: readonly { readonly messages: Messages; readonly formatter: Formatter }[] = [];

export const locale = (): string => current;

const layerWith = (name: string, key: string) =>
  layers.find(({ messages }) => messages[name]?.[key] !== undefined);

/** A function for each of a section's messages. */
export const section = (name: string, english: Section = {}): object =>
  new Proxy(english, {
    has: (_, key: string) => key in english || layerWith(name, key) !== undefined,
    get(_, key: string) {
      const layer = layerWith(name, key);
      const message = layer?.messages[name]?.[key] ?? english[key] ?? '';
      return (values?: FormatValues) => (layer?.formatter ?? inEnglish)(message, values);
    },
  });

/** The build turns a translation's `{name}` into `{name_}`, which is the value as it is shown. */
function formatterFor(code: string, isolates: boolean): Formatter {
  const plurals = new Intl.PluralRules(code);
  // So that a port or a year has no separator.
  const numbers = new Intl.NumberFormat(code, { useGrouping: 'min2' });
  const formatters = { getPluralRules: () => plurals, getNumberFormat: () => numbers };
  const shown = (value: unknown): string => {
    if (typeof value === 'number') return numbers.format(value);
    return isolates && value ? `\u2068${value}\u2069` : String(value);
  };
  return (message, values) => {
    const all = { ...values };
    for (const name in values) all[`${name}_`] = shown(values[name]);
    return format(message, code, all, { formatters } as unknown as FormatOptions);
  };
}

/**
 * The first translation that has a message gives it. `isolates` keeps each value's direction from
 * the sentence around it, as a right-to-left page must.
 */
export function setTranslations(translations: readonly Translation[], isolates = false): void {
  current = translations[0]?.code ?? 'en';
  layers = translations.map(({ code, messages }) => ({
    messages,
    formatter: code === 'en' ? inEnglish : formatterFor(code, isolates),
  }));
}
