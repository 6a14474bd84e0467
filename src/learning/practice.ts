/** Practice: the words that are due to come back. */
import { type Game, RULES } from '../engine/rules.js';
import { checkSecret } from '../engine/secret.js';
import { cleanText, identityOf } from '../engine/text.js';
import type { Card } from '../match/actions.js';
import type { Entry } from '../words/entry.js';
import type { Schedule } from './schedule.js';

interface Wanted {
  /** The game that they will be played in. */
  readonly game: Game;
  /** These two keep to the words that were missed in that game, or in that language. */
  readonly missedIn?: Game | undefined;
  readonly lang?: string | undefined;
  readonly now: number;
}

/** Those that have waited longest come first. */
export const cardsToPractise = (
  schedule: Schedule,
  { game, missedIn, lang, now }: Wanted,
): Card[] =>
  [...schedule.values()]
    .filter(({ due }) => due <= now)
    .filter(
      ({ card, games }) => (!missedIn || games.includes(missedIn)) && (!lang || card.lang === lang),
    )
    .sort((a, b) => a.at - b.at)
    // The history is a file that anyone may have edited.
    .map(({ card }) => ({ ...card, clue: card.clue && cleanText(card.clue) }))
    .filter(({ text }) => checkSecret(text, RULES[game]).ok);

export const countDue = (schedule: Schedule, now: number): number =>
  [...schedule.values()].filter(({ due }) => due <= now).length;

/** Those of a pack or list, whichever game they were missed in. */
export const dueAmong = (schedule: Schedule, entries: readonly Entry[], now: number): Card[] =>
  entries.flatMap(({ text, clue }) => {
    const word = schedule.get(identityOf(text));
    return word && word.due <= now ? { ...word.card, text, clue } : [];
  });
