/** Practice: the words that the player lost and has not won since. */
import { type Game, RULES } from '../engine/rules.js';
import { checkSecret } from '../engine/secret.js';
import { cleanText, identityOf } from '../engine/text.js';
import { isLanguage } from '../languages/alphabets.js';
import type { Card } from '../match/actions.js';
import type { Entry } from '../words/entry.js';
import type { RoundRecord } from './record.js';

/** By each word's identity: its card, with the letter rules that it was lost by, and in which games. */
export type LostWords = Map<string, { readonly card: Card; readonly games: readonly Game[] }>;

export function addToLostWords(lost: LostWords, record: RoundRecord): void {
  const { secret: text, clue, lang, strictAccents, game, won } = record;
  if (text === undefined) return;
  const identity = identityOf(text);
  if (won) lost.delete(identity);
  else if (isLanguage(lang)) {
    const games = [...new Set([...(lost.get(identity)?.games ?? []), game])];
    lost.set(identity, { card: { text, clue, lang, strictAccents }, games });
  }
}

interface Wanted {
  /** The game that they will be played in. */
  readonly game: Game;
  /** These two keep to the words that were lost in that game, or in that language. */
  readonly lostIn?: Game | undefined;
  readonly lang?: string | undefined;
}

export const cardsToPractise = (lost: LostWords, { game, lostIn, lang }: Wanted): Card[] =>
  [...lost.values()]
    .filter(
      ({ card, games }) => (!lostIn || games.includes(lostIn)) && (!lang || card.lang === lang),
    )
    // The history is a file that anyone may have edited.
    .map(({ card }) => ({ ...card, clue: card.clue && cleanText(card.clue) }))
    .filter(({ text }) => checkSecret(text, RULES[game]).ok);

/** Those of a pack or list, whichever game they were lost in. */
export const lostAmong = (lost: LostWords, entries: readonly Entry[]): Card[] =>
  entries.flatMap(({ text, clue }) => {
    const word = lost.get(identityOf(text));
    return word ? { ...word.card, text, clue } : [];
  });
