import { accept, type Refusal, type Result } from '../engine/result.js';
import { type Setup, startRound } from '../engine/round.js';
import { MAX_CLUE_LENGTH } from '../engine/rules.js';
import { cleanText } from '../engine/text.js';
import type { LinkContent } from './links.js';

type Challenge = Omit<Setup, 'game'> & { readonly clue?: string | undefined };

/** One secret for a link, played by the rules of a duel. */
export function challengeOf({
  clue = '',
  ...setup
}: Challenge): Result<LinkContent, Refusal | { code: 'clue-too-long'; max: number }> {
  const round = startRound({ ...setup, game: 'duel' });
  if (!round.ok) return round;
  if (clue.length > MAX_CLUE_LENGTH)
    return { ok: false, refusal: { code: 'clue-too-long', max: MAX_CLUE_LENGTH } };
  const { lang, misses, strictAccents, secret } = round.value.setup;
  return accept({
    game: 'duel',
    lang,
    misses,
    strictAccents: strictAccents || undefined,
    entries: [{ text: secret, clue: cleanText(clue) || undefined }],
  });
}
