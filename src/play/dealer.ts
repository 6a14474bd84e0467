import { deal, type Random } from '../engine/deck.js';
import type { Entry } from '../words/entry.js';

/** Where a sitting gets its secrets. */
export interface Dealer {
  readonly size: number;
  next(): Entry;
}

export function shuffledDealer(entries: readonly Entry[], random: Random): Dealer {
  const cards = deal(entries, random);
  return { size: entries.length, next: () => cards.next().value };
}
