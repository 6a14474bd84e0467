/** The keys, each with a mark beneath it once it has been tried. */
import stringWidth from 'fast-string-width';
import type { View } from '../../engine/view.js';
import { capital } from '../../languages/letters.js';
import { centreBlock, chunks, padEnd, paint, SYMBOLS } from './style.js';

const INKS = { unused: 'plain', hit: 'hit', miss: 'miss', tried: 'warning' } as const;

export function alphabetLines({ keys, lang }: View, width: number): string[] {
  if (keys.length === 0) return [];
  const keyWidth = Math.max(1, ...keys.map(({ key }) => stringWidth(key)));
  const slot = keys.length * (keyWidth + 1) <= width ? keyWidth + 1 : keyWidth;
  const lines = chunks(keys, Math.max(1, Math.floor(width / slot))).flatMap((row) => [
    row.map(({ key, state }) => padEnd(paint(INKS[state], capital(key, lang)), slot)).join(''),
    row
      .map(({ state }) =>
        padEnd(state === 'unused' ? '' : paint(INKS[state], SYMBOLS[state]), slot),
      )
      .join(''),
  ]);
  return centreBlock(lines, width);
}
