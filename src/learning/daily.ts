/** The daily puzzle. A date is `YYYY-MM-DD` on the player's own calendar. */

import { shuffled } from '../engine/deck.js';
import { seededRandom } from '../engine/random.js';
import type { Entry } from '../words/entry.js';
import type { RoundRecord } from './record.js';

/** The packs take turns, so that a day needs only one of them loaded. */
const PACKS = ['classic', 'things-to-do', 'sayings', 'stories', 'everyday', 'world'] as const;

const DAY_MS = 86_400_000;
const DECK_PREFIX = 'daily:';

// biome-ignore lint/style/noRestrictedGlobals: this reads a date, not the clock
const dayNumber = (date: string): number => Date.parse(date) / DAY_MS;

export const dailyDeck = (date: string): string => DECK_PREFIX + date;

export const dailyPackId = (date: string): string =>
  PACKS[dayNumber(date) % PACKS.length] ?? PACKS[0];

export function dailyEntry(date: string, entries: readonly Entry[]): Entry {
  const turn = Math.floor(dayNumber(date) / PACKS.length);
  return shuffled(entries, seededRandom(1))[turn % entries.length] as Entry;
}

/** Days won in a row. Today doesn't break the run until it has been lost. */
export function dailyStreak(records: readonly RoundRecord[], today: string): number {
  const results = new Map<number, boolean>();
  for (const { deck, won } of records) {
    if (deck?.startsWith(DECK_PREFIX)) results.set(dayNumber(deck.slice(DECK_PREFIX.length)), won);
  }
  const last = results.has(dayNumber(today)) ? dayNumber(today) : dayNumber(today) - 1;
  let streak = 0;
  while (results.get(last - streak)) streak++;
  return streak;
}
