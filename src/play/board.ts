/** Ways of reading a board that every front end draws with. */

import type { View } from '../engine/view.js';
import { capital } from '../languages/letters.js';
import { PLAY_TEXT } from '../messages/games.js';

/** As capitals, in the alphabet's order. */
export const ruledOutAt = ({ board, keys, lang }: View, space: number): string[] =>
  keys
    .filter(({ key }) => board[space]?.ruledOut.includes(key))
    .map(({ key }) => capital(key, lang));

/** Names the letters that are known to be nowhere. Empty if there are none. */
export function missedLine({ keys, lang }: View): string {
  const letters = keys.filter(({ state }) => state === 'miss').map(({ key }) => capital(key, lang));
  return letters.length > 0 ? PLAY_TEXT.missedLetters(letters) : '';
}
