/** Draws a picture at a moment of its story. */
import type { View } from '../../engine/view.js';
import type { Theme } from '../../match/themes.js';
import { type Moment, momentOf, piecesAt } from '../../present/story.js';
import { STORIES, type Story } from './stories.js';

export const DRAWING_WIDTH = 25;

interface Stroke {
  readonly row: number;
  readonly column: number;
  readonly part: string;
}

const panel = (sheet: string, place: number): string[] =>
  sheet
    .split('\n')
    .slice(1)
    .map((row) => row.split('#')[place + 1] ?? '');

const strokesIn = (map: readonly string[], parts: RegExp): Stroke[] =>
  map
    .flatMap((cells, row) => [...cells].map((part, column) => ({ row, column, part })))
    .filter(({ part }) => parts.test(part))
    .sort((a, b) => a.part.charCodeAt(0) - b.part.charCodeAt(0) || b.row - a.row);

function drawnByMisses(strokes: readonly Stroke[], { misses, missesAllowed }: Moment): Stroke[] {
  const share = misses / missesAllowed;
  const parts = [...new Set(strokes.map(({ part }) => part))];
  // With more misses than parts, go a character at a time, so that each miss still shows.
  if (missesAllowed > parts.length) return strokes.slice(0, piecesAt(strokes.length, share));
  const shown = parts.slice(0, piecesAt(parts.length, share));
  return strokes.filter(({ part }) => shown.includes(part));
}

function drawPlay({ play, traveller }: Story, moment: Moment): string[] {
  const canvas = panel(play, 0).map((row) => [...row]);
  const end = panel(play, 1);
  const map = panel(play, 2);
  const put = (row: number, column: number, text = ''): void => {
    canvas[row]?.splice(column, text.length, ...text);
  };

  const hits = strokesIn(map, /[a-z]/);
  const reached = piecesAt(hits.length, moment.progress);
  const strokes = [...hits.slice(0, reached), ...drawnByMisses(strokesIn(map, /[A-Z]/), moment)];
  for (const { row, column } of strokes) put(row, column, end[row]?.[column]);
  const next = hits[reached];
  if (traveller && next) put(next.row, next.column - Math.floor(traveller.length / 2), traveller);
  return canvas.map((row) => row.join(''));
}

export const drawEnding = (theme: Theme, status: 'won' | 'lost'): string[] =>
  panel(STORIES[theme].endings, status === 'won' ? 0 : 1);

export const drawView = (theme: Theme, view: View): string[] =>
  view.status === 'playing'
    ? drawPlay(STORIES[theme], momentOf(view))
    : drawEnding(theme, view.status);
