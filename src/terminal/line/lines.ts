/** A screen as lines of text. Scripts rely on those that docs/commands.md quotes. */
import type { View } from '../../engine/view.js';
import { gameText } from '../../i18n/text/game.js';
import { lineText } from '../../i18n/text/line.js';
import { DEFAULT_THEME } from '../../match/themes.js';
import { countLine } from '../../present/letters.js';
import type { Screen } from '../../present/screen.js';
import type { Options } from '../cli/options.js';
import { isTerminal, STDIN, STDOUT } from '../io/descriptors.js';
import { BOARD_LINES } from './boards.js';

export interface LineStyle {
  /** Set for a screen reader. */
  readonly speak: ((board: View) => string) | undefined;
  /** Unset for no drawing. */
  readonly draw: ((board: View) => string[]) | undefined;
  /** Whether a person is typing, who needs to hear about masking and going back. */
  readonly typed: boolean;
  readonly width: number;
}

const WIDTH = 79;
const HAND_OVER = Array<string>(50).fill('');

/** A script gets a drawing only by asking for one, and a screen reader never does. */
export async function styleFor(options: Options, usualTheme = DEFAULT_THEME): Promise<LineStyle> {
  const spoken = options['screen-reader'];
  const onTerminal = isTerminal(STDOUT);
  const theme = spoken ? undefined : (options.theme ?? (onTerminal ? usualTheme : undefined));
  return {
    speak: spoken ? (await import('../../present/spoken.js')).speakBoard : undefined,
    draw: theme && (await import('../draw/drawings.js')).drawView.bind(null, theme),
    typed: isTerminal(STDIN),
    width: onTerminal ? Math.min(WIDTH, process.stdout.columns || WIDTH) : WIDTH,
  };
}

/** A duel on one device follows its sample run, where the count is part of each message. */
const followsSampleRun = ({ format, isLocal }: Screen): boolean =>
  isLocal && format.secretFrom === 'setter';

const boardLine = (board: View, { speak }: LineStyle): string =>
  speak ? speak(board) : BOARD_LINES[board.game](board);

export function pictureLines({ news, view }: Screen, board: View, { draw }: LineStyle): string[] {
  const isHitOrMiss = news.kind === 'guessed' && news.tone !== 'warning';
  // In reverse, the verdict takes the place of the news of the last hit.
  const isComputersWin = view.interview && board.status === 'won' && news.kind === 'note';
  if (!draw || !(isHitOrMiss || isComputersWin)) return [];
  return draw(board).map((row) => row.trimEnd());
}

export function newsLines(screen: Screen, style: LineStyle): string[] {
  const { board, news, ask, isLocal, aside } = screen;
  if (board && news.kind === 'began') return openingLines(screen, board, style);
  // A room may have moved on by itself, so there the board comes with everything.
  const showsBoard = isLocal
    ? news.kind === 'guessed' || (ask === 'letter' && news.kind !== 'none')
    : ask !== 'spaces' && ask !== 'solution';
  return [
    aside,
    ...(board && showsBoard ? boardLines(screen, board, style) : [news.message]),
  ].filter(Boolean);
}

function openingLines(screen: Screen, board: View, style: LineStyle): string[] {
  const { view, duellists, spoiler, clue, isLocal } = screen;
  const help = isLocal ? [screen.instructions, lineText.commands()] : [screen.instructions];
  if (followsSampleRun(screen)) {
    const welcome = lineText.welcomeGuesser({ ...duellists, misses: board.missesAllowed });
    return [...HAND_OVER, welcome, boardLine(board, style), ...help];
  }
  return [
    ...(view.roundNumber === 1 ? help : []),
    '',
    gameText.round({ round: view.roundNumber }),
    ...[spoiler, clue].filter(Boolean),
    boardLine(board, style),
    countLine(board),
  ];
}

function boardLines(screen: Screen, board: View, style: LineStyle): string[] {
  const { news, ending, clue } = screen;
  const picture = pictureLines(screen, board, style);
  const reply = news.kind === 'help' ? `${news.message} ${lineText.commands()}` : news.message;
  const result = ending
    ? [
        ending.verdict,
        lineText.reveal({ game: board.game, secret: board.secret ?? '' }),
        ...ending.scores,
        ...ending.remarks,
        clue,
        ...standingLines(screen),
      ]
    : [];
  if (!followsSampleRun(screen))
    return [...picture, reply, boardLine(board, style), countLine(board), ...result];
  const left = gameText.left({ game: board.game, misses: board.missesLeft });
  const counted = news.kind === 'guessed' ? reply : `${reply} ${left}`;
  return [...picture, boardLine(board, style), ...(ending ? result : [counted])];
}

/** A room has its own way to show them, because it may have a hundred. */
export const standingLines = ({ isLocal, standings }: Screen): string[] =>
  isLocal && standings.length > 0
    ? [gameText.standings(), ...standings.map(gameText.standing)]
    : [];

export function questionLines(screen: Screen, { typed }: LineStyle): string[] {
  const { ask, question, board, view } = screen;
  switch (ask) {
    case 'secret':
      return typed ? [question, lineText.masked()] : [question];
    case 'misses':
      return typed ? [question, lineText.orBack()] : [question];
    case 'spacesAllowed':
      return view.roundNumber === 1 ? [gameText.spacesAdvice(), question] : [question];
    case 'letter':
      return followsSampleRun(screen) ? [] : [screen.turn, question].filter(Boolean);
    case 'spaces':
      return [board?.spacesAllowed === 1 ? question : `${question} ${lineText.separateSpaces()}`];
    case 'solution':
      return [`${question} ${lineText.emptyCancels()}`];
    case 'places':
      return [`${question} ${lineText.howToPlace()}`];
    case 'again':
      return [
        [question, lineText.yesOrNo(), ...(screen.can.review ? [lineText.orReview()] : [])].join(
          ' ',
        ),
      ];
    default:
      return [question];
  }
}
