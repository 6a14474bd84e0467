import { type Setup, startRound } from '../engine/round.js';
import { MAX_CLUE_LENGTH, RULES } from '../engine/rules.js';
import { cleanText } from '../engine/text.js';
import { LINK_TEXT } from '../messages/links.js';
import { explainRefusal } from '../messages/refusals.js';
import type { LinkContent } from './links.js';

/** A duel for a link, or why there can't be one. */
export function challengeOf({
  clue = '',
  ...setup
}: Omit<Setup, 'game'> & { clue?: string | undefined }): LinkContent | string {
  const round = startRound({ ...setup, game: 'duel' });
  if (!round.ok) return explainRefusal(round.refusal, RULES.duel);
  if (clue.length > MAX_CLUE_LENGTH) return LINK_TEXT.clueTooLong(MAX_CLUE_LENGTH);
  const { lang, misses, strictAccents, secret } = round.value.setup;
  return {
    game: 'duel',
    lang,
    misses,
    strictAccents: strictAccents || undefined,
    entries: [{ text: secret, clue: cleanText(clue) || undefined }],
  };
}
