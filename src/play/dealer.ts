import { deal, type Random } from '../engine/deck.js';
import type { Entry } from '../words/entry.js';

/** `deck` and `pass` say where it came in a rotation, for the history. */
export type Dealt = Entry & {
  readonly deck?: string | undefined;
  readonly pass?: number | undefined;
};

/** Where a sitting gets its secrets. */
export interface Dealer {
  readonly size: number;
  next(): Dealt;
  /** Hears how a round ended, and says whether that leaves nothing to deal. */
  settle?(won: boolean): boolean;
}

export function shuffledDealer(entries: readonly Entry[], random: Random): Dealer {
  const cards = deal(entries, random);
  return { size: entries.length, next: () => cards.next().value };
}
