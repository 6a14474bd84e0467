import type { Hint } from '../engine/advice.js';
import { listed, percent } from '../i18n/intl.js';
import { hintText } from '../i18n/text/hint.js';
import { capital } from '../languages/letters.js';

/** Past this, the count of words would mislead: some are commoner, or the board has several. */
const SAME_AS_SHARE = 0.1;

export function nameGuess({ key, spaces }: Pick<Hint, 'key' | 'spaces'>, lang: string): string {
  const letter = capital(key, lang);
  return spaces.length > 0 ? hintText.guessAt({ letter, spaces: listed(spaces, 'and') }) : letter;
}

export function explainHint(hint: Hint | null, lang: string): string {
  if (!hint) return hintText.none();
  const { key, spaces, hits, fitting } = hint;
  const advice = hintText.try({ guess: nameGuess(hint, lang) });
  const chance = percent(hint.chance);
  if (hits === 0) return `${advice} ${hintText.bySpelling({ chance })}`;
  const counts = { letter: capital(key, lang), placed: spaces.length > 0, hits, fitting };
  const why = hits < fitting ? hintText.inSome(counts) : hintText.inAll(counts);
  const misleads = Math.abs(hint.chance - hits / fitting) > SAME_AS_SHARE;
  return [advice, why, ...(misleads ? [hintText.chance({ chance })] : [])].join(' ');
}
