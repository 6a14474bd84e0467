/** The top of the screen: the title, the drawing, the count and the scores. */

import { RULES } from '../../engine/rules.js';
import type { View } from '../../engine/view.js';
import { gameText } from '../../i18n/text/game.js';
import { screenText } from '../../i18n/text/screen.js';
import type { Theme } from '../../match/themes.js';
import { countLine } from '../../present/letters.js';
import type { Screen } from '../../present/screen.js';
import { DRAWING_WIDTH, drawView } from '../draw/drawings.js';
import { padEnd, widthOf } from '../draw/width.js';
import { centreBlock, indentToCentre, paint, SYMBOLS } from './style.js';

const PANEL_WIDTH = 22;
const WIDEST_GAP = 5;
const LONGEST_METER = 20;
const PICTURE_INKS = { playing: 'plain', won: 'hit', lost: 'faint' } as const;

/** As many of the parts as fit. */
function titleLine(parts: readonly string[], width: number): string {
  const rest = parts.map((part) => ` ${SYMBOLS.dot} ${part}`).join('');
  const line = paint('accent', screenText.name()) + paint('faint', rest);
  return widthOf(line) > width && parts.length > 0
    ? titleLine(parts.slice(0, -1), width)
    : indentToCentre(line, width);
}

export function headerLine(screen: Screen, width: number): string {
  const { title, progress, place, board, format, isLocal, duellists } = screen;
  const isDuel = isLocal && format.secretFrom === 'setter' && board;
  const parts = [title, isDuel ? screenText.guesser(duellists) : progress, place];
  return titleLine(parts.filter(Boolean), width);
}

const count = (view: View): string =>
  paint(view.missesLeft <= 2 ? 'miss' : 'strong', countLine(view));

function meter({ missesLeft, missesAllowed }: View): string {
  const length = Math.min(missesAllowed, LONGEST_METER);
  const full = Math.ceil((missesLeft * length) / missesAllowed);
  return (
    paint('hit', SYMBOLS.life.repeat(full)) + paint('faint', SYMBOLS.lost.repeat(length - full))
  );
}

/** Empty unless several sides play on this device. */
export function scoreLine({ isLocal, standings, game }: Screen): string {
  const briefs = standings.map(({ name, score, won }) =>
    screenText.brief({ name, count: RULES[game].scored ? score : won }),
  );
  return isLocal ? briefs.join(` ${SYMBOLS.dot} `) : '';
}

function record(screen: Screen, { score }: View): string[] {
  const {
    format,
    ask,
    view: { totals },
  } = screen;
  if (format.secretFrom !== 'deck' || scoreLine(screen)) return [];
  if (score === null) return totals.played > 0 ? [screenText.won(totals)] : [];
  const worth = ask === 'spacesAllowed' ? [] : [screenText.worth({ score })];
  return [...worth, gameText.totalScore(totals)];
}

/** The count and the record stand beside the drawing. In a narrow window the count goes under it. */
export function drawingPanel(screen: Screen, view: View, theme: Theme, width: number): string[] {
  if (width < DRAWING_WIDTH) return [meterLine(view, width)];
  const picture = drawView(theme, view).map((row) => paint(PICTURE_INKS[view.status], row));
  const spare = width - DRAWING_WIDTH - PANEL_WIDTH;
  if (spare < 1) return [...centreBlock(picture, width), meterLine(view, width)];
  const gap = ' '.repeat(Math.min(spare, WIDEST_GAP));
  const notes = record(screen, view).map((line) => paint('faint', line));
  const beside = ['', count(view), meter(view), '', ...notes];
  return centreBlock(
    picture.map((row, index) => row + gap + padEnd(beside[index] ?? '', PANEL_WIDTH)),
    width,
  );
}

/** The count alone, or with the meter, for a window with no room for the drawing. */
export function meterLine(view: View, width: number): string {
  const both = `${count(view)}  ${meter(view)}`;
  return indentToCentre(widthOf(both) <= width ? both : count(view), width);
}
