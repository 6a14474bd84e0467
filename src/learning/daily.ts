/** The days of the daily puzzle. A date is `YYYY-MM-DD` on the player's own calendar. */
import type { RoundRecord } from './record.js';

export const DAY_MS = 86_400_000;
const DECK_PREFIX = 'daily:';

// biome-ignore lint/style/noRestrictedGlobals: this reads a date, not the clock
export const dayNumber = (date: string): number => Date.parse(date) / DAY_MS;

// biome-ignore lint/style/noRestrictedGlobals: the caller reads the clock
export const dateOf = (time: Date): string =>
  [time.getFullYear(), time.getMonth() + 1, time.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');

/** Whether it is written as `YYYY-MM-DD`, and the calendar has it. */
export const isDate = (text: string): boolean =>
  // biome-ignore lint/style/noRestrictedGlobals: this reads a date, not the clock
  /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;

export const dailyDeck = (date: string): string => DECK_PREFIX + date;

/** The day whose puzzle a round was, if any. */
export const dateIn = ({ deck }: Pick<RoundRecord, 'deck'>): string | undefined =>
  deck?.startsWith(DECK_PREFIX) ? deck.slice(DECK_PREFIX.length) : undefined;

/** Whether each day's puzzle was won, by the number of the day. */
export type Days = Map<number, boolean>;

/** A day's first result is final. */
export function addToDays(days: Days, record: RoundRecord): void {
  const date = dateIn(record);
  if (date && !days.has(dayNumber(date))) days.set(dayNumber(date), record.won);
}

export const resultOn = (days: Days, date: string): boolean | undefined =>
  days.get(dayNumber(date));

/** Days won in a row. Today doesn't break the run until it has been lost. */
export function dailyStreak(days: Days, today: string): number {
  const last = days.has(dayNumber(today)) ? dayNumber(today) : dayNumber(today) - 1;
  let streak = 0;
  while (days.get(last - streak)) streak++;
  return streak;
}

export function bestDailyStreak(days: Days): number {
  let best = 0;
  for (const [first, won] of days) {
    if (!won || days.get(first - 1)) continue;
    let streak = 1;
    while (days.get(first + streak)) streak++;
    best = Math.max(best, streak);
  }
  return best;
}
