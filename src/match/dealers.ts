/** Where a match on one device gets its cards. */
import { deal, type Random } from '../engine/deck.js';
import type { Card } from './actions.js';
import { formatOf } from './formats.js';
import type { Match } from './match.js';
import { isWin } from './results.js';

export type Dealer = (match: Match) => Promise<Card>;

/** Every card comes once before any comes again. */
export function shuffledDealer(cards: readonly Card[], random: Random): Dealer {
  const deck = deal(cards, random);
  return async () => deck.next().value;
}

/** Deals in order, and then any that are to be played again. It can take over a match half way. */
export const queueDealer =
  (queue: readonly Card[]): Dealer =>
  async (match) => {
    const { played } = match;
    const again = formatOf(match).repeatsLost
      ? played.filter(({ outcomes }) => !Object.values(outcomes).some(isWin))
      : [];
    const card = queue[played.length] ?? again[played.length - queue.length]?.card;
    if (!card) throw new RangeError('The match has more rounds than cards.');
    return card;
  };

/** For the setting `noDigits`. */
export const lackDigits = (cards: readonly Pick<Card, 'text'>[]): boolean =>
  !cards.some(({ text }) => /\p{Nd}/u.test(text));
