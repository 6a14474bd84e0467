import type { Spelling } from '../languages/alphabets.js';
import { kindOf } from '../languages/letters.js';
import { isSign } from '../languages/syllables.js';
import { accept, type Result, refuse } from './result.js';
import { MAX_INPUT_UNITS, MAX_SECRET_LENGTH, type Rules } from './rules.js';
import { cleanText, graphemes } from './text.js';

export type Hiding = Pick<Rules, 'hidesDigits'>;

const TOO_LONG = refuse({ code: 'secret-too-long', max: MAX_SECRET_LENGTH });
const PLAIN_WORD = /^[a-zA-Zà-öА-я][ -ɏЀ-ҁ]*$/;

export function isHidden(character: string, { hidesDigits }: Hiding, spelling?: Spelling): boolean {
  if (spelling?.letterRules === 1 && isSign(character)) return false;
  const kind = kindOf(character);
  return kind === 'letter' || (kind === 'digit' && hidesDigits);
}

/** The text as it would be played, or why it can't be. */
export function checkSecret(text: string, hiding: Hiding): Result<string> {
  if (text.length > MAX_INPUT_UNITS) return TOO_LONG;
  const secret = cleanText(text);
  // Long lists are mostly plain words, which need no splitting to be sure of.
  if (secret.length <= MAX_SECRET_LENGTH && PLAIN_WORD.test(secret)) return accept(secret);
  const characters = graphemes(secret);
  if (characters.length > MAX_SECRET_LENGTH) return TOO_LONG;
  return characters.some((character) => isHidden(character, hiding))
    ? accept(secret)
    : refuse({ code: 'nothing-to-guess' });
}
