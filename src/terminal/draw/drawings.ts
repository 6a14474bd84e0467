/** The pictures that misses draw. */
import type { View } from '../../engine/view.js';
import { piecesShown, type Theme } from '../../match/themes.js';

/**
 * Each row has the art on the left and a map of it on the right. In the map, `.` is there from
 * the start, and the parts appear in the order `a`, `b`, `c`.
 */
const SHEETS: Readonly<Record<Theme, string>> = {
  gallows: String.raw`
  +------+       #  abbbbbbb
  |/     |       #  aa     b
  |      O       #  a      c
  |     /|\      #  a     edf
  |      |       #  a      d
  |     / \      #  a     g h
==+===========   #..............`,
  snowman: String.raw`
     _===_       #     hhhhh
     (o.o)       #     cdddc
  \ (  :  ) /    #  f b  e  b g
   \(  :  )/     #   fb  e  bg
   (   :   )     #   a   e   a
   (_______)     #   aaaaaaaaa
~~~~~~~~~~~~~~~  #...............`,
  rocket: String.raw`
      /^\     *  #      ddd     .
 *   |   |       # .   c   c
     |(o)|       #     beeeb
    /|   |\      #    fa   ag
   /_|___|_\     #   ffaaaaagg
     )vVv(       #     hhhhh
===============  #...............`,
  flower: String.raw`
     .-"-.       #     hhhhh
    ( (@) )      #    f eee g
     '-.-'       #     ffdgg
   (\  |  /)     #   bb  d  cc
     \_|_/       #     bbacc
       |         #       a
,,,,,\___/,,,,,  #...............`,
};

const DRAWING_WIDTH = 15;

interface Stroke {
  readonly row: number;
  readonly column: number;
  readonly part: string;
}

export function draw(theme: Theme, misses: number, missesAllowed: number): string[] {
  const rows = SHEETS[theme]
    .split('\n')
    .slice(1)
    .map((row) => row.split('#'));
  const canvas = rows.map(([art = '']) => [...art.slice(0, DRAWING_WIDTH)]);
  const strokes: Stroke[] = rows
    .flatMap(([, map = ''], row) => [...map].map((part, column) => ({ row, column, part })))
    .filter(({ part }) => part >= 'a')
    .sort((a, b) => a.part.charCodeAt(0) - b.part.charCodeAt(0) || b.row - a.row);
  const parts = [...new Set(strokes.map(({ part }) => part))];

  // With more misses than parts, go a character at a time, so that each miss still shows.
  const laterParts = parts.slice(piecesShown(parts.length, misses, missesAllowed));
  const toErase =
    missesAllowed <= parts.length
      ? strokes.filter(({ part }) => laterParts.includes(part))
      : strokes.slice(piecesShown(strokes.length, misses, missesAllowed));
  for (const { row, column } of toErase) canvas[row]?.splice(column, 1, ' ');
  return canvas.map((row) => row.join(''));
}

export const drawView = (theme: Theme, { missesAllowed, missesLeft }: View): string[] =>
  draw(theme, missesAllowed - missesLeft, missesAllowed);
