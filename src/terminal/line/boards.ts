/** The board as scripts expect it from each game. */
import type { Game } from '../../engine/rules.js';
import type { View } from '../../engine/view.js';
import { lineText } from '../../i18n/text/line.js';
import { lowerCase } from '../../languages/letters.js';
import { blankOf } from '../draw/syllable.js';

const labelled = (blank: string) => (view: View) =>
  lineText.board({
    game: view.game,
    cells: view.board.map((cell) => cell.text ?? blankOf(cell, blank)).join(''),
  });

function spacedOut({ board, lang }: View): string {
  const cells = board.map((cell, index) => {
    const { kind, text } = cell;
    if (kind === 'space') return '   ';
    const touches = index === 0 || kind === 'punctuation' || board[index - 1]?.kind === 'space';
    const shown = kind === 'letter' && text !== null ? lowerCase(text, lang) : text;
    return (touches ? '' : ' ') + (shown ?? blankOf(cell, '___', '_'));
  });
  return cells.join('');
}

export const BOARD_LINES: Readonly<Record<Game, (view: View) => string>> = {
  duel: spacedOut,
  solo: labelled('*'),
  evil: labelled('*'),
  spell: labelled('*'),
  spaces: labelled('-'),
};
