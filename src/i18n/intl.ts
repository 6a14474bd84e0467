/** Lists, shares and names, as the locale writes them. */
import { locale } from './catalogue.js';

/** The messages' English is British. It also stands in where a browser lacks Welsh or Irish. */
const tags = (): [string, ...string[]] => (locale() === 'en' ? ['en-GB'] : [locale(), 'en-GB']);

/** A number in the locale's own digits. */
export const figure = (value: string | number): string =>
  locale() === 'en' ? String(value) : value.toLocaleString(tags(), { useGrouping: 'min2' });

export function listed(items: readonly (string | number)[], last: 'and' | 'or'): string {
  // Intl takes milliseconds to start, which a game in a pipe would notice.
  if (items.length < 2) return items.map(figure).join('');
  const type = last === 'and' ? 'conjunction' : 'disjunction';
  return new Intl.ListFormat(tags(), { type }).format(items.map(figure));
}

/** Nothing is rounded to certain or impossible. */
export function percent(share: number): string {
  const shown = share > 0 && share < 1 ? Math.max(0.01, Math.min(0.99, share)) : share;
  return shown.toLocaleString(tags(), { style: 'percent' });
}

export const languageName = (code: string, inLocale: string | string[] = tags()): string =>
  new Intl.DisplayNames(inLocale, { type: 'language' }).of(code) ?? code;

export const scriptName = (code: string): string =>
  new Intl.DisplayNames(tags(), { type: 'script' }).of(code) ?? code;

/** From 1 for Monday, which it is in a browser that doesn't say. */
export function firstDayOfWeek(): number {
  const known: Intl.Locale & { getWeekInfo?(): { firstDay: number } } = new Intl.Locale(tags()[0]);
  return known.getWeekInfo?.().firstDay ?? 1;
}

/** Of a date such as `2027-01-31`, which is in no time zone. The calendar's months are Gregorian. */
export function dayName(
  date: string,
  parts: Intl.DateTimeFormatOptions = { dateStyle: 'long' },
): string {
  const format = new Intl.DateTimeFormat(tags(), {
    ...parts,
    timeZone: 'UTC',
    calendar: 'gregory',
  });
  // biome-ignore lint/style/noRestrictedGlobals: this reads a date, not the clock
  return format.format(Date.parse(date));
}
