/** Practice: the words that the player lost, dealt until they are won. */

import { deal, type Random } from '../engine/deck.js';
import { type Game, RULES } from '../engine/rules.js';
import { checkSecret } from '../engine/secret.js';
import { cleanText, identityOf } from '../engine/text.js';
import { isLanguage } from '../languages/alphabets.js';
import type { Dealer } from '../play/dealer.js';
import type { Entry } from '../words/entry.js';
import type { RoundRecord } from './record.js';

interface Wanted {
  readonly game: Game;
  readonly lang?: string | undefined;
  /** A pack or list to keep to. Without one, whatever was lost in this game. */
  readonly entries?: readonly Entry[] | undefined;
}

/** The records are oldest first. */
export function lostWords(
  records: readonly RoundRecord[],
  { game, lang, entries }: Wanted,
): Entry[] {
  const lost = new Map<string, RoundRecord>();
  for (const record of records) {
    if (record.secret === undefined) continue;
    if (record.won) lost.delete(identityOf(record.secret));
    else if (entries || record.game === game) lost.set(identityOf(record.secret), record);
  }
  if (entries) return entries.filter(({ text }) => lost.has(identityOf(text)));
  // The history is a file that anyone may have edited.
  return [...lost.values()]
    .filter((record) => isLanguage(record.lang) && (!lang || record.lang === lang))
    .map(({ secret = '', clue, lang }) => ({ text: secret, clue: clue && cleanText(clue), lang }))
    .filter(({ text }) => checkSecret(text, RULES[game]).ok);
}

export function practiceDealer(entries: readonly Entry[], random: Random): Dealer {
  const cards = deal(entries, random);
  const learnt = new Set<Entry>();
  let current: Entry | undefined;
  return {
    size: entries.length,
    next() {
      do current = cards.next().value;
      while (learnt.has(current) && learnt.size < entries.length);
      return current;
    },
    settle(won) {
      if (won && current) learnt.add(current);
      return learnt.size === entries.length;
    },
  };
}
