/** The blanks of a phrase, wrapped between words. */

import { graphemes } from '../../engine/text.js';
import { type View, wordsOf } from '../../engine/view.js';
import { capital } from '../../languages/letters.js';
import { fromTheLeft, pinned } from '../draw/direction.js';
import { blankOf } from '../draw/syllable.js';
import { widthOf } from '../draw/width.js';
import { chunks, indentToCentre, paint } from './style.js';

/** Each cell as it is drawn. After a loss, the letters that were never found fill their blanks. */
export function paintCells({ board, secret, lang, lastTurn }: View): string[] {
  const answer = graphemes(secret ?? '');
  return board.map((cell, space) => {
    const { kind, text } = cell;
    const isFresh = lastTurn?.found.includes(space);
    if (text === null && secret) return paint('miss', capital(answer[space] ?? '', lang));
    if (text === null) return paint(isFresh ? 'hit' : 'plain', blankOf(cell, '_'));
    return kind === 'letter' || isFresh
      ? paint(isFresh ? 'hit' : 'strong', capital(text, lang))
      : text;
  });
}

export function boardLines(view: View, width: number, roomy: boolean): string[] {
  const [cellGap, wordGap] = roomy ? [' ', '   '] : ['', ' '];
  // A blank is as wide as the letters that it may hide, so that the board stays still.
  const slot = Math.max(1, ...view.keys.map(({ key }) => widthOf(key)));
  const cells = paintCells(view).map((cell) => pinned(cell === '_' ? cell.repeat(slot) : cell));
  const words = wordsOf(view.board).map((word) => word.map((space) => cells[space] ?? ''));

  const lines: string[] = [];
  for (const word of words) {
    const cellWidth = Math.max(...word.map((cell) => widthOf(cell))) + cellGap.length;
    const perLine = Math.max(1, Math.floor((width + cellGap.length) / cellWidth));
    for (const piece of chunks(word, perLine).map((part) =>
      fromTheLeft(part, view).join(cellGap),
    )) {
      const joined = fromTheLeft([lines.at(-1), piece], view).join(wordGap);
      if (lines.length > 0 && widthOf(joined) <= width) lines.splice(-1, 1, joined);
      else lines.push(piece);
    }
  }
  return lines.map((line) => indentToCentre(line, width));
}

/** Whether spacing the cells out would break a word that fits on a line without it. */
export function roomBreaksAWord({ board }: View, width: number): boolean {
  return wordsOf(board).some(({ length }) => length * 2 - 1 > width && length <= width);
}
