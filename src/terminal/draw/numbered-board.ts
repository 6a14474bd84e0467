/** The board of `reverse`: each letter with its place beneath it, wrapped between words. */

import type { View } from '../../engine/view.js';
import { capital } from '../../languages/letters.js';
import { placesOf } from '../../present/letters.js';
import { fromTheLeft, pinned } from './direction.js';
import { padStart, widthOf } from './width.js';

/** `blankAt` gives what stands in a blank. */
export function numberedBoard(
  view: View,
  width: number,
  blankAt = (_place: number) => '_',
): string[] {
  const words = placesOf(view);
  const widths = view.keys.map(({ key }) => widthOf(key));
  const cellWidth = Math.max(String(words.flat().length).length, ...widths) + 1;
  const perLine = Math.max(1, Math.floor(width / cellWidth));
  const lines: (readonly [string, string])[][] = [];
  for (const word of words) {
    const cells = word.map(
      ({ place, text }) =>
        [text ? capital(text, view.lang) : blankAt(place), String(place)] as const,
    );
    const line = lines.at(-1);
    if (line && line.length + 1 + cells.length <= perLine) line.push(['', ''], ...cells);
    else while (cells.length > 0) lines.push(cells.splice(0, perLine));
  }
  return lines.flatMap((line) =>
    [0, 1].map((row) =>
      fromTheLeft(line, view)
        .map((cell) => padStart(pinned(cell[row] ?? ''), cellWidth))
        .join(''),
    ),
  );
}
