import { type Game, RULES } from '../engine/rules.js';
import { listed, scriptName } from '../i18n/intl.js';
import { refusalText } from '../i18n/text/refusal.js';
import { capital } from '../languages/letters.js';
import type { MatchRefusal } from '../match/change.js';
import type { Unavailable } from '../match/table.js';

export type Explainable =
  MatchRefusal | Unavailable | { readonly code: 'clue-too-long'; readonly max: number };

export type Explain<Reason> = (refusal: Reason, rules: { game: Game; lang: string }) => string;

function nameKeys({ code, keys }: { code: string; keys: readonly string[] }, lang: string): string {
  const letters = keys.map((key) => capital(key, lang));
  return code === 'many-letters' ? listed(letters, 'or') : letters.join(' ');
}

/** What was wrong, and what to type. It never repeats the input, which may be a secret. */
export const explainRefusal: Explain<Explainable> = (refusal, { game, lang }) =>
  refusalText[refusal.code]({
    max: 0,
    min: 0,
    place: 0,
    ...refusal,
    letter: 'key' in refusal ? capital(refusal.key, lang) : '',
    letters: 'keys' in refusal ? nameKeys(refusal, lang) : '',
    alphabet: 'script' in refusal ? scriptName(refusal.script) : '',
    digits: RULES[game].hidesDigits,
  });
