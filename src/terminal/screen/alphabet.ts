/** The keys, each with a mark beneath it once it has been tried. */

import { capital } from '../../languages/letters.js';
import type { Screen } from '../../present/screen.js';
import { fromTheLeft, pinned } from '../draw/direction.js';
import { padEnd, widthOf } from '../draw/width.js';
import { centreBlock, chunks, paint, SYMBOLS } from './style.js';

const INKS = { unused: 'plain', hit: 'hit', miss: 'miss', tried: 'warning' } as const;

export function alphabetLines({ keys, board }: Screen, width: number): string[] {
  if (!board || keys.length === 0) return [];
  const keyWidth = Math.max(1, ...keys.map(({ key }) => widthOf(capital(key, board.lang))));
  // Letters that touch are hard to tell apart in most scripts, and Arabic's would join.
  const mayTouch = keys.length <= width && keys.every(({ key }) => key < '\u0590');
  const slot = keys.length * (keyWidth + 1) > width && mayTouch ? keyWidth : keyWidth + 1;
  const rows = chunks(keys, Math.max(1, Math.floor(width / slot)));
  const lines = rows
    .map((row) => fromTheLeft(row, board))
    .flatMap((row) => [
      row
        .map(({ key, state }) => padEnd(paint(INKS[state], pinned(capital(key, board.lang))), slot))
        .join(''),
      row
        .map(({ state }) =>
          padEnd(state === 'unused' ? '' : paint(INKS[state], SYMBOLS[state]), slot),
        )
        .join(''),
    ]);
  return centreBlock(lines, width);
}
