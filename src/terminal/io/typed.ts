/** Commands and replies as they come from other keyboards than the English one. */
import { keyText } from '../../i18n/text/key.js';

/** A Japanese input method types the full-width forms of ASCII. */
export const narrowed = (text: string): string =>
  text.replace(/[\u3000！-～]/g, (wide) => wide.normalize('NFKC'));

/** The locale's own yes or no, or its first letter, becomes `y` or `n`. */
export function asReply(text: string): string {
  const typed = narrowed(text);
  const says = (word: string): boolean => [word, word[0]].includes(typed.trim().toLowerCase());
  if (says(keyText.yes().toLowerCase())) return 'y';
  return says(keyText.no().toLowerCase()) ? 'n' : typed;
}
