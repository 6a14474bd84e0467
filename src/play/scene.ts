/** All that a front end is given to draw: the guesser's view, and what to say. */

import type { Hint } from '../engine/advice.js';
import { RULES } from '../engine/rules.js';
import { type View, viewOf } from '../engine/view.js';
import { explainHint } from '../messages/computer.js';
import { GAME_TEXT, PLAY_TEXT, type Players } from '../messages/games.js';
import { explainRefusal } from '../messages/refusals.js';
import { describeTurn } from '../messages/turns.js';
import type { News, Settings, Sitting, Step, Tally } from './sitting.js';

export type Tone = 'plain' | 'hit' | 'miss' | 'warning';

export interface Scene {
  readonly game: Settings['game'];
  /** `waiting` is for other players, in a room. */
  readonly ask: Step['ask'] | 'waiting';
  readonly news: News['kind'];
  readonly roundNumber: number;
  readonly players: Players;
  readonly tally: Tally;
  /** Null until there is a board for the guesser to see. */
  readonly view: View | null;
  /** The letter that is waiting for its spaces. */
  readonly letter: string | null;
  /** The secret, in testing mode only. */
  readonly spoiler: string | null;
  readonly hasClue: boolean;
  readonly hasHints: boolean;
  /** The guess that a hint has just named. */
  readonly hint: Hint | null;
  /** Null until it is asked for or the round is over. */
  readonly clue: string | null;
  /** The reply to the last action, if it needs one. */
  readonly message: string;
  readonly tone: Tone;
  /** Once the round is over: the verdict, then the secret. */
  readonly result: readonly string[];
  readonly question: string;
  /** In a room, what stands in for the game and the round. */
  readonly heading?: readonly string[];
}

export function sceneOf(sitting: Sitting): Scene {
  const { settings, step, news, roundNumber, tally, dealt, clueShown } = sitting;
  const round = 'round' in step && step.ask !== 'misses' ? step.round : null;
  const view = round && viewOf(round);
  const players: Players =
    roundNumber % 2 === 1 ? { setter: 1, guesser: 2 } : { setter: 2, guesser: 1 };
  const text = GAME_TEXT[settings.game];
  const maySpoil = settings.testingMode && RULES[settings.game].secretFrom === 'deck';
  return {
    game: settings.game,
    ask: step.ask,
    news: news.kind,
    roundNumber,
    players,
    tally,
    view,
    letter: step.ask === 'spaces' ? step.letter : null,
    spoiler: maySpoil && round ? round.setup.secret : null,
    hasClue: Boolean(dealt?.clue),
    hasHints: true,
    hint: news.kind === 'hint' ? news.hint : null,
    clue: ((clueShown || view?.secret) && dealt?.clue) || null,
    message: messageFor(sitting, view, players),
    tone: toneOf(news, view),
    result: view?.secret
      ? [view.status === 'won' ? text.won : text.lost, text.reveal(view.secret)]
      : [],
    question: questionFor(sitting, view, players),
  };
}

function messageFor(
  { news, settings, dealt }: Sitting,
  view: View | null,
  players: Players,
): string {
  const text = GAME_TEXT[settings.game];
  switch (news.kind) {
    case 'asked':
      return '';
    case 'dealt':
      return view ? text.welcome(view, players) : '';
    case 'help':
      return text.instructions;
    case 'clue':
      return dealt?.clue ? '' : PLAY_TEXT.noClue;
    case 'not-yes-or-no':
      return PLAY_TEXT.notYesOrNo;
    case 'hint':
      return explainHint(news.hint, view?.lang ?? settings.lang);
    case 'cancelled':
      return PLAY_TEXT.cancelled;
    case 'refused':
      return explainRefusal(news.refusal, RULES[settings.game]);
    case 'guessed':
      return view?.lastTurn ? describeTurn(view.lastTurn, view) : '';
  }
}

function toneOf(news: News, view: View | null): Tone {
  if (news.kind === 'refused' || news.kind === 'not-yes-or-no') return 'warning';
  if (news.kind !== 'guessed' || !view?.lastTurn) return 'plain';
  if (view.lastTurn.costsMiss) return 'miss';
  return view.lastTurn.repeated ? 'warning' : 'hit';
}

function questionFor(
  { step, settings, tally }: Sitting,
  view: View | null,
  players: Players,
): string {
  const length = view?.board.length ?? 0;
  switch (step.ask) {
    case 'secret':
      return PLAY_TEXT.askSecret(players);
    case 'misses':
      return PLAY_TEXT.askMisses(players);
    case 'spacesAllowed':
      return PLAY_TEXT.askSpacesAllowed(length);
    case 'letter':
      return PLAY_TEXT.askLetter(RULES[settings.game]);
    case 'spaces':
      return PLAY_TEXT.askSpaces(step.round.setup.spacesAllowed, length);
    case 'solution':
      return PLAY_TEXT.askSolution;
    case 'again':
      return GAME_TEXT[settings.game].again;
    case 'farewell':
      return PLAY_TEXT.deckFinished(settings.practice ? null : tally.played);
    case 'nothing':
      return '';
  }
}
