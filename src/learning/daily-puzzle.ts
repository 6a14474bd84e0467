/** Which puzzle a day has. */
import type { Card } from '../match/actions.js';
import { lackDigits } from '../match/dealers.js';
import type { Settings } from '../match/settings.js';
import { dailyDeck, dayNumber } from './daily.js';

/** A list that is out is never edited, so that no day changes. A new one takes over on a date. */
const listFor = (date: string) =>
  date < '2027-02-01'
    ? { id: 'until-2027-01', countsFrom: '1970-01-01' }
    : { id: 'from-2027-02', countsFrom: '2027-02-01' };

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
