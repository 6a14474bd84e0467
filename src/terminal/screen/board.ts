/** The blanks of a phrase, wrapped between words. */
import stringWidth from 'fast-string-width';
import { graphemes } from '../../engine/text.js';
import { type View, wordsOf } from '../../engine/view.js';
import { capital } from '../../languages/letters.js';
import { chunks, indentToCentre, paint } from './style.js';

/** Each cell as it is drawn. After a loss, the letters that were never found fill their blanks. */
export function paintCells({ board, secret, lang, lastTurn }: View): string[] {
  const answer = graphemes(secret ?? '');
  return board.map(({ kind, text }, space) => {
    if (text === null) return secret ? paint('miss', capital(answer[space] ?? '', lang)) : '_';
    const isFresh = lastTurn?.found.includes(space);
    return kind === 'letter' || isFresh
      ? paint(isFresh ? 'hit' : 'strong', capital(text, lang))
      : text;
  });
}

export function boardLines(view: View, width: number, roomy: boolean): string[] {
  const [cellGap, wordGap] = roomy ? [' ', '   '] : ['', ' '];
  const cells = paintCells(view);
  const words = wordsOf(view.board).map((word) => word.map((space) => cells[space] ?? ''));

  const lines: string[] = [];
  for (const word of words) {
    const cellWidth = Math.max(...word.map((cell) => stringWidth(cell))) + cellGap.length;
    const perLine = Math.max(1, Math.floor((width + cellGap.length) / cellWidth));
    for (const piece of chunks(word, perLine).map((part) => part.join(cellGap))) {
      const joined = `${lines.at(-1)}${wordGap}${piece}`;
      if (lines.length > 0 && stringWidth(joined) <= width) lines.splice(-1, 1, joined);
      else lines.push(piece);
    }
  }
  return lines.map((line) => indentToCentre(line, width));
}

/** Whether spacing the cells out would break a word that fits on a line without it. */
export function roomBreaksAWord({ board }: View, width: number): boolean {
  return wordsOf(board).some(({ length }) => length * 2 - 1 > width && length <= width);
}
