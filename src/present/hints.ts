import type { Hint } from '../engine/advice.js';
import { languageOn } from '../engine/keyboard.js';
import { RULES } from '../engine/rules.js';
import type { View } from '../engine/view.js';
import { listed } from '../i18n/intl.js';
import { hintText } from '../i18n/text/hint.js';
import { LANGUAGES } from '../languages/alphabets.js';
import { capital } from '../languages/letters.js';

export function nameGuess({ key, spaces }: Pick<Hint, 'key' | 'spaces'>, lang: string): string {
  const letter = capital(key, lang);
  return spaces.length > 0 ? hintText.guessAt({ letter, spaces: listed(spaces, 'and') }) : letter;
}

/** The chance is in tenths, which a child can picture. */
export function explainHint(hint: Hint | null, view: View): string {
  if (!hint) return hintText.none();
  const tenths = Math.round(hint.chance * 10);
  const advice = `${hintText.try({ guess: nameGuess(hint, view.lang) })} ${hintText.chance({ tenths })}`;
  // In a game that is played in order, a hint is not the computer's.
  return RULES[view.game].inOrder ? advice : withCaveat(advice, languageOn(view));
}

/** Adds to what is said of the computer's guesses, if it knows few words of the language. */
export const withCaveat = (text: string, lang: string): string =>
  LANGUAGES[lang]?.hasDictionary ? text : `${text} ${hintText.fewWords()}`;
