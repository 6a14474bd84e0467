/** The keys, each with a mark beneath it once it has been tried. */
import stringWidth from 'fast-string-width';
import { capital } from '../../languages/letters.js';
import type { Screen } from '../../present/screen.js';
import { centreBlock, chunks, padEnd, paint, SYMBOLS } from './style.js';

const INKS = { unused: 'plain', hit: 'hit', miss: 'miss', tried: 'warning' } as const;

export function alphabetLines({ keys, board }: Screen, width: number): string[] {
  if (!board || keys.length === 0) return [];
  const keyWidth = Math.max(1, ...keys.map(({ key }) => stringWidth(key)));
  const slot = keys.length * (keyWidth + 1) <= width ? keyWidth + 1 : keyWidth;
  const lines = chunks(keys, Math.max(1, Math.floor(width / slot))).flatMap((row) => [
    row
      .map(({ key, state }) => padEnd(paint(INKS[state], capital(key, board.lang)), slot))
      .join(''),
    row
      .map(({ state }) =>
        padEnd(state === 'unused' ? '' : paint(INKS[state], SYMBOLS[state]), slot),
      )
      .join(''),
  ]);
  return centreBlock(lines, width);
}
