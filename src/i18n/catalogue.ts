/**
 * The messages of the locale in use. The build compiles locales/en.po into text/, a typed module
 * for each section, which loads with the code that uses it. Another locale is laid over those.
 *
 *     import { gameText } from './text/game.js';
 *     gameText.round({ round: 2 }); // "Round 2"
 */
import format, { type FormatOptions } from 'icu-minify/format';

type Message = Parameters<typeof format>[0];
type Values = Record<string, string | number | boolean>;

/** By section, and then by key. */
export type Messages = Readonly<Record<string, Readonly<Record<string, Message>>>>;

export interface Translation {
  readonly code: string;
  readonly messages: Messages;
  /** Fetches the sections that `messages` lacks. */
  rest?(): Promise<Messages>;
  /** Whether to keep each value's direction from the sentence around it, as a right-to-left page must. */
  readonly isolates?: boolean;
}

/** Generated from English, to find text that is in no catalogue. */
export const PSEUDO_LOCALE = 'ar-XB';

// Starting Intl would take a tenth of the time that a game in a pipe may.
const ENGLISH = {
  formatters: { getPluralRules: () => ({ select: (n: number) => (n === 1 ? 'one' : 'other') }) },
} as unknown as FormatOptions;

const inUse = new Set<string>();
let current: Translation = { code: 'en', messages: {} };
let options = ENGLISH;

export const locale = (): string => current.code;

/** Each compiled section passes through here as it loads. */
export function section(name: string, english: Messages[string]) {
  inUse.add(name);
  const texts: Record<string, (values?: Values) => unknown> = {};
  for (const key in english) {
    texts[key] = (values) => {
      const own = current.messages[name]?.[key];
      return format(own ?? (english[key] as Message), locale(), values, own ? options : ENGLISH);
    };
  }
  return texts;
}

function optionsFor({ code, isolates }: Translation): FormatOptions {
  const plurals = new Intl.PluralRules(code);
  // Not a port or a year.
  const numbers = new Intl.NumberFormat(code, { useGrouping: 'min2' });
  const format = (value: unknown): string => {
    if (typeof value === 'number') return numbers.format(value);
    return isolates && value ? `\u2068${value}\u2069` : String(value);
  };
  const formatters = { getPluralRules: () => plurals, getNumberFormat: () => ({ format }) };
  return { formatters } as unknown as FormatOptions;
}

/** Whatever it lacks stays in English. */
export function setTranslation(translation: Translation): Promise<void> {
  [current, options] = [translation, optionsFor(translation)];
  return whenTranslated();
}

/** Wait for this after loading code, which may bring sections that have not been fetched. */
export async function whenTranslated(): Promise<void> {
  const { code, messages, rest, isolates = false } = current;
  if (!rest || [...inUse].every((name) => name in messages)) return;
  const more = await rest().catch(() => undefined);
  if (more && code === current.code)
    current = { code, messages: { ...messages, ...more }, isolates };
}
