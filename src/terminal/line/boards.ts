/** The board and the count as scripts expect them from each game. */

import type { Game } from '../../engine/rules.js';
import type { View } from '../../engine/view.js';
import { lowerCase } from '../../languages/letters.js';
import { GAME_TEXT } from '../../messages/games.js';
import { LINE_TEXT } from '../../messages/terminal.js';

export interface LineFormat {
  /** Whether the board stands above a message that holds the count, with no count line. */
  readonly countInMessage: boolean;
  board(view: View): string;
}

const labelled = (label: string, blank: string) => (view: View) =>
  `${label}: ${view.board.map((cell) => cell.text ?? blank).join('')}`;

function spacedOut({ board, lang }: View): string {
  const cells = board.map(({ kind, text }, index) => {
    if (kind === 'space') return '   ';
    const touches = index === 0 || kind === 'punctuation' || board[index - 1]?.kind === 'space';
    const shown = kind === 'letter' && text !== null ? lowerCase(text, lang) : text;
    return (touches ? '' : ' ') + (shown ?? '___');
  });
  return cells.join('');
}

export const LINE_FORMATS: Readonly<Record<Game, LineFormat>> = {
  duel: { countInMessage: true, board: spacedOut },
  solo: { countInMessage: false, board: labelled(LINE_TEXT.phrase, '*') },
  evil: { countInMessage: false, board: labelled(LINE_TEXT.phrase, '*') },
  spaces: { countInMessage: false, board: labelled(LINE_TEXT.word, '-') },
};

export const countLine = ({ game, missesLeft }: View): string =>
  `${GAME_TEXT[game].count}: ${missesLeft}`;
