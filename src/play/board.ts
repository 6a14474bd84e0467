/** Ways of reading a board that every front end draws with. */
import { capital } from '../engine/letters.js';
import type { View } from '../engine/view.js';

/** As capitals, in the alphabet's order. */
export const ruledOutAt = ({ board, keys, lang }: View, space: number): string[] =>
  keys
    .filter(({ key }) => board[space]?.ruledOut.includes(key))
    .map(({ key }) => capital(key, lang));

/** As capitals: the letters that are known to be nowhere. */
export const missedLetters = ({ keys, lang }: View): string[] =>
  keys.filter(({ state }) => state === 'miss').map(({ key }) => capital(key, lang));
