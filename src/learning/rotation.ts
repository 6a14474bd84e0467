/** Carries a deck over from run to run, so that no word comes again until it is used up. */
import { deal, type Random } from '../engine/deck.js';
import type { Dealer } from '../play/dealer.js';
import type { Entry } from '../words/entry.js';
import { fnv1a } from './hash.js';
import type { RoundRecord } from './record.js';

export interface Deck {
  /** A pack's id, or `listId` of a user's list. */
  readonly id: string;
  readonly entries: readonly Entry[];
}

/** From the entries alone, so that a list keeps its place when it is renamed or shared. */
export const listId = (entries: readonly Entry[]): string =>
  `list:${fnv1a(entries.map(({ text }) => text)).toString(16)}`;

/** Games played at the same time can repeat a word, but only so many repeats are read past. */
const MAX_REPEATS = 20;

/** Each record carries the number of its pass through the deck, so only the last pass is read. */
function lastPass(
  newestFirst: Iterable<RoundRecord>,
  id: string,
): { pass: number; seen: Set<string> } {
  const seen = new Set<string>();
  let pass: number | undefined;
  let repeats = 0;
  for (const record of newestFirst) {
    if (record.deck !== id || record.secret === undefined) continue;
    pass ??= record.pass;
    if (record.pass !== pass || (seen.has(record.secret) && ++repeats > MAX_REPEATS)) break;
    seen.add(record.secret);
  }
  return { pass: pass ?? 0, seen };
}

export function rotatingDealer(
  { id, entries }: Deck,
  newestFirst: Iterable<RoundRecord>,
  random: Random,
): Dealer {
  let { pass, seen } = lastPass(newestFirst, id);
  const [latest] = seen;
  const usedUp = entries.every(({ text }) => seen.has(text));
  const comesLater = ({ text }: Entry): boolean => (usedUp ? text === latest : seen.has(text));
  const cards = inTurn(
    [entries.filter((entry) => !comesLater(entry)), entries.filter(comesLater)],
    random,
  );
  return {
    size: entries.length,
    next() {
      const entry = cards.next().value;
      if (seen.has(entry.text)) [pass, seen] = [pass + 1, new Set()];
      seen.add(entry.text);
      return { ...entry, deck: id, pass };
    },
  };
}

/** Keeping the two piles apart means no repeat either within this run's pass or the stored one. */
function* inTurn(piles: readonly Entry[][], random: Random): Generator<Entry, never> {
  const decks = piles.map((pile) => ({ size: pile.length, cards: deal(pile, random) }));
  for (;;) {
    for (const { size, cards } of decks)
      for (let dealt = 0; dealt < size; dealt++) yield cards.next().value;
  }
}
