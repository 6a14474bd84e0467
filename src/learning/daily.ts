/** The daily puzzle. A date is `YYYY-MM-DD` on the player's own calendar. */
import { shuffled } from '../engine/deck.js';
import { seededRandom } from '../engine/random.js';
import type { Card } from '../match/actions.js';
import type { Settings } from '../match/settings.js';
import type { Entry } from '../words/entry.js';
import type { RoundRecord } from './record.js';

export const DAILY_SETTINGS: Settings = { format: 'daily', game: 'solo', lang: 'en', rounds: 1 };

/** The packs take turns, so that a day needs only one of them loaded. */
const PACKS = ['classic', 'things-to-do', 'sayings', 'stories', 'everyday', 'world'] as const;

const DAY_MS = 86_400_000;
const DECK_PREFIX = 'daily:';

// biome-ignore lint/style/noRestrictedGlobals: this reads a date, not the clock
const dayNumber = (date: string): number => Date.parse(date) / DAY_MS;

// biome-ignore lint/style/noRestrictedGlobals: the caller reads the clock
export const dateOf = (time: Date): string =>
  [time.getFullYear(), time.getMonth() + 1, time.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');

export const dailyDeck = (date: string): string => DECK_PREFIX + date;

/** The day whose puzzle a round was, if any. */
export const dateIn = ({ deck }: Pick<RoundRecord, 'deck'>): string | undefined =>
  deck?.startsWith(DECK_PREFIX) ? deck.slice(DECK_PREFIX.length) : undefined;

export const dailyPackId = (date: string): string =>
  PACKS[dayNumber(date) % PACKS.length] ?? PACKS[0];

/** The entries are those of the day's pack. */
export function dailyCard(date: string, entries: readonly Entry[]): Card {
  const turn = Math.floor(dayNumber(date) / PACKS.length);
  const { text, clue } = shuffled(entries, seededRandom(1))[turn % entries.length] as Entry;
  return { text, clue, deck: dailyDeck(date) };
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
