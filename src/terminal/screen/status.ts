/** The top of the screen: the title, the drawing, the count and the scores. */
import stringWidth from 'fast-string-width';
import { RULES } from '../../engine/rules.js';
import type { View } from '../../engine/view.js';
import type { Theme } from '../../match/themes.js';
import { GAME_TEXT, PLAY_TEXT } from '../../messages/games.js';
import { SCREEN_TEXT, THEME_GOALS } from '../../messages/terminal.js';
import type { Scene } from '../../play/scene.js';
import { drawView } from '../draw/drawings.js';
import { centreBlock, indentToCentre, padEnd, paint, SYMBOLS } from './style.js';

const PANEL_WIDTH = 22;
const NARROWEST_FOR_DRAWING = 38;
const LONGEST_METER = 20;

/** As many of the parts as fit. */
export function titleLine(parts: readonly string[], width: number): string {
  const rest = parts.map((part) => ` ${SYMBOLS.dot} ${part}`).join('');
  const line = paint('accent', SCREEN_TEXT.name) + paint('faint', rest);
  return stringWidth(line) > width && parts.length > 0
    ? titleLine(parts.slice(0, -1), width)
    : indentToCentre(line, width);
}

export function headerLine(
  { game, roundNumber, players, view, heading }: Scene,
  width: number,
): string {
  const isDuel = RULES[game].secretFrom === 'player';
  const detail = isDuel && view ? SCREEN_TEXT.guesser(players) : PLAY_TEXT.round(roundNumber);
  return titleLine(heading ?? [GAME_TEXT[game].title, detail], width);
}

const count = ({ game, missesLeft }: View): string =>
  paint(missesLeft <= 2 ? 'miss' : 'strong', `${GAME_TEXT[game].count}: ${missesLeft}`);

function meter({ missesLeft, missesAllowed }: View): string {
  const length = Math.min(missesAllowed, LONGEST_METER);
  const full = Math.ceil((missesLeft * length) / missesAllowed);
  return (
    paint('hit', SYMBOLS.life.repeat(full)) + paint('faint', SYMBOLS.lost.repeat(length - full))
  );
}

function record({ game, tally, ask }: Scene, { score }: View): string[] {
  if (RULES[game].secretFrom === 'player') return [];
  const won = SCREEN_TEXT.won(tally.won, tally.played);
  if (score === null) return tally.played > 0 ? [won] : [];
  const worth = ask === 'spacesAllowed' ? [] : [SCREEN_TEXT.worth(score)];
  return [...worth, PLAY_TEXT.totalScore(tally.score)];
}

export const notesOn = (scene: Scene, view: View, theme: Theme): string[] => [
  view.status === 'playing' ? THEME_GOALS[theme] : '',
  '',
  ...record(scene, view).map((line) => paint('faint', line)),
];

/** The `notes` stand beside the drawing, under the count. */
export function drawingPanel(
  view: View,
  theme: Theme,
  notes: readonly string[],
  width: number,
): string[] {
  if (width < NARROWEST_FOR_DRAWING) return [countLine(view, width)];
  const beside = ['', count(view), meter(view), ...notes];
  const picture = drawView(theme, view);
  const gap = width < 50 ? ' ' : '     ';
  const ink = view.status === 'lost' ? 'miss' : 'plain';
  return centreBlock(
    picture.map((row, index) => paint(ink, row) + gap + padEnd(beside[index] ?? '', PANEL_WIDTH)),
    width,
  );
}

/** The count alone, or with the meter, for a window with no room for the drawing. */
export function countLine(view: View, width: number): string {
  const both = `${count(view)}  ${meter(view)}`;
  return indentToCentre(stringWidth(both) <= width ? both : count(view), width);
}
