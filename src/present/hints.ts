import type { Hint } from '../engine/advice.js';
import { listed } from '../i18n/intl.js';
import { hintText } from '../i18n/text/hint.js';
import { capital } from '../languages/letters.js';

export function nameGuess({ key, spaces }: Pick<Hint, 'key' | 'spaces'>, lang: string): string {
  const letter = capital(key, lang);
  return spaces.length > 0 ? hintText.guessAt({ letter, spaces: listed(spaces, 'and') }) : letter;
}

/** The chance is in tenths, which a child can picture. */
export function explainHint(hint: Hint | null, lang: string): string {
  if (!hint) return hintText.none();
  const tenths = Math.round(hint.chance * 10);
  return `${hintText.try({ guess: nameGuess(hint, lang) })} ${hintText.chance({ tenths })}`;
}
