/** The daily puzzle. A date is `YYYY-MM-DD` on the player's own calendar. */
import type { Card } from '../match/actions.js';
import { lackDigits } from '../match/dealers.js';
import type { Settings } from '../match/settings.js';
import type { RoundRecord } from './record.js';

/** A list that is out is never edited, so that no day changes. A new one takes over on a date. */
const listFor = (date: string) =>
  date < '2027-02-01'
    ? { id: 'until-2027-01', countsFrom: '1970-01-01' }
    : { id: 'from-2027-02', countsFrom: '2027-02-01' };

export const DAY_MS = 86_400_000;
const DECK_PREFIX = 'daily:';

// biome-ignore lint/style/noRestrictedGlobals: this reads a date, not the clock
const dayNumber = (date: string): number => Date.parse(date) / DAY_MS;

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

/** The file in `daily/` that holds a day's puzzle. */
export const dailyListId = (date: string): string => listFor(date).id;

/** Any number counts round the items, backwards too. */
const cycled = <Item>(items: readonly Item[], number: number): Item =>
  items.at(number % items.length) as Item;

/** The list's blocks, which an empty line sets apart, take turns. Each is played in order. */
export function dailyPuzzle(
  date: string,
  list: string,
  isLate = false,
): { settings: Settings; card: Card } {
  const day = dayNumber(date) - dayNumber(listFor(date).countsFrom);
  const blocks = list.trim().split(/\r?\n\r?\n/);
  const cards = cycled(blocks, day)
    .split(/\r?\n/)
    .map((row) => row.split('\t'))
    .map(([text = '', clue]) => ({ text, clue, deck: dailyDeck(date) }));
  return {
    settings: {
      format: isLate ? 'pastDaily' : 'daily',
      game: 'solo',
      lang: 'en',
      rounds: 1,
      noDigits: lackDigits(cards),
    },
    card: cycled(cards, Math.floor(day / blocks.length)),
  };
}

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
