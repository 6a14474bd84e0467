/** Ways of reading a board that every front end draws with. */
import { capital } from '../engine/letters.js';
import type { Cell, View } from '../engine/view.js';

/** The places of each word's cells. */
export function wordsOf(board: readonly Cell[]): number[][] {
  const words: number[][] = [[]];
  for (const [space, { kind }] of board.entries()) {
    if (kind === 'space') words.push([]);
    else words.at(-1)?.push(space);
  }
  return words;
}

/** As capitals, in the alphabet's order. */
export const ruledOutAt = ({ board, keys, lang }: View, space: number): string[] =>
  keys
    .filter(({ key }) => board[space]?.ruledOut.includes(key))
    .map(({ key }) => capital(key, lang));
