/** The lines of `reverse`. They load apart, because measuring text starts Intl. */
import { countLine, missedLine } from '../../present/letters.js';
import type { Screen } from '../../present/screen.js';
import { numberedBoard } from '../draw/numbered-board.js';
import { type LineStyle, newsLines, pictureLines } from './lines.js';

export function interviewLines(screen: Screen, style: LineStyle): string[] {
  const { board, view, news } = screen;
  if (!board || !view.interview) return newsLines(screen, style);
  return [
    ...pictureLines(screen, board, style),
    ...(style.speak
      ? [style.speak(board)]
      : numberedBoard(board, style.width).map((row) => row.trimEnd())),
    countLine(board),
    missedLine(board),
    news.message,
  ].filter(Boolean);
}
