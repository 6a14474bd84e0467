/** Ways of reading a board that every front end draws with. */
import { type View, wordsOf } from '../engine/view.js';
import { gameText } from '../i18n/text/game.js';
import { capital } from '../languages/letters.js';

/** As capitals, in the alphabet's order. */
export function ruledOutAt({ board, keys, lang, turns }: View, space: number): string[] {
  const isFound = (key: string): boolean =>
    turns.some(({ text, found }) => text === key && found.includes(space));
  return keys
    .filter(({ key }) => board[space]?.ruledOut.includes(key) && !isFound(key))
    .map(({ key }) => capital(key, lang));
}

/** Names the letters that are known to be nowhere. Empty if there are none. */
export function missedLine({ keys, lang }: View): string {
  const letters = keys.filter(({ state }) => state === 'miss').map(({ key }) => capital(key, lang));
  return letters.length > 0 ? gameText.missedLetters({ letters: letters.join(' ') }) : '';
}

export const countLine = ({ game, missesLeft }: View): string =>
  gameText.count({ game, misses: missesLeft });

/** Each word's letters, numbered as in reverse: from 1, passing over the gaps. */
export const placesOf = ({ board }: View) =>
  wordsOf(board).map((word, gaps) =>
    word.map((cell) => ({ place: cell - gaps + 1, text: board[cell]?.text ?? null })),
  );
