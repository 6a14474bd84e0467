/** A scene as lines of text. */
import { RULES } from '../../engine/rules.js';
import type { View } from '../../engine/view.js';
import type { Theme } from '../../match/themes.js';
import { GAME_TEXT, PLAY_TEXT } from '../../messages/games.js';
import { speakBoard } from '../../messages/spoken.js';
import { LINE_TEXT } from '../../messages/terminal.js';
import type { Scene } from '../../play/scene.js';
import { drawView } from '../draw/drawings.js';
import { countLine, LINE_FORMATS } from './boards.js';

export interface LineStyle {
  readonly spoken: boolean;
  /** Unset for no drawing. */
  readonly theme: Theme | undefined;
  /** Whether a person is typing, who needs to hear about masking. */
  readonly typed: boolean;
}

const HAND_OVER = Array<string>(50).fill('');

export function linesFor(scene: Scene, style: LineStyle): string[] {
  return [...newsLines(scene, style), ...questionLines(scene, style)];
}

function newsLines(scene: Scene, style: LineStyle): string[] {
  const { view, news, message, ask } = scene;
  if (news === 'asked') return [];
  if (news === 'clue' && scene.clue)
    return newsLines({ ...scene, clue: null, message: PLAY_TEXT.clue(scene.clue) }, style);
  if (view && news === 'dealt') return opening(scene, view, style);
  if (view && (news === 'guessed' || ask === 'letter')) return afterGuess(scene, view, style);
  return [message];
}

export const boardLine = (view: View, { spoken }: Pick<LineStyle, 'spoken'>): string =>
  spoken ? speakBoard(view) : LINE_FORMATS[view.game].board(view);

function opening(scene: Scene, view: View, style: LineStyle): string[] {
  const { game, roundNumber, spoiler, players } = scene;
  const instructions = roundNumber === 1 ? [GAME_TEXT[game].instructions, LINE_TEXT.commands] : [];
  if (RULES[game].secretFrom === 'player') {
    const welcome = LINE_TEXT.welcomeGuesser(players, view.missesAllowed);
    const help = [GAME_TEXT[game].instructions, LINE_TEXT.commands];
    return [...HAND_OVER, welcome, boardLine(view, style), ...help];
  }
  return [
    ...instructions,
    '',
    PLAY_TEXT.round(roundNumber),
    ...(spoiler === null ? [] : [PLAY_TEXT.spoiler(spoiler)]),
    boardLine(view, style),
    countLine(view),
  ];
}

function afterGuess(scene: Scene, view: View, style: LineStyle): string[] {
  const { game, news, message, result, tally, tone } = scene;
  const picture = style.theme && tone === 'miss' ? drawView(style.theme, view) : [];
  const lines = picture.map((row) => row.trimEnd()).filter(Boolean);
  const reply = news === 'help' ? `${message} ${LINE_TEXT.commands}` : message;

  if (LINE_FORMATS[game].countInMessage) {
    const counted =
      news === 'guessed' ? reply : `${reply} ${GAME_TEXT[game].left(view.missesLeft)}`;
    return [...lines, boardLine(view, style), ...(result.length > 0 ? result : [counted])];
  }
  lines.push(reply, boardLine(view, style), countLine(view), ...result);
  if (result.length > 0 && view.score !== null) {
    lines.push(PLAY_TEXT.roundScore(view.score), PLAY_TEXT.totalScore(tally.score));
  }
  return result.length > 0 && scene.clue ? [...lines, PLAY_TEXT.clue(scene.clue)] : lines;
}

function questionLines(
  { ask, question, game, view, roundNumber }: Scene,
  { typed }: LineStyle,
): string[] {
  switch (ask) {
    case 'secret':
      return typed ? [question, LINE_TEXT.masked] : [question];
    case 'spacesAllowed':
      return roundNumber === 1 ? [PLAY_TEXT.allowanceAdvice, question] : [question];
    case 'letter':
      return LINE_FORMATS[game].countInMessage ? [] : [question];
    case 'spaces':
      return [view?.spacesAllowed === 1 ? question : `${question} ${LINE_TEXT.separateSpaces}`];
    case 'solution':
      return [`${question} ${LINE_TEXT.emptyCancels}`];
    case 'again':
      return [`${question} ${LINE_TEXT.yesOrNo} ${LINE_TEXT.orReview}`];
    default:
      return [question];
  }
}
