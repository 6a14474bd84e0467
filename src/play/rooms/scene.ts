/** A seat as the scene that the front ends already draw, and their actions as commands. */
import { RULES } from '../../engine/rules.js';
import { GAME_TEXT, PLAY_TEXT } from '../../messages/games.js';
import { ROOM_TEXT } from '../../messages/rooms.js';
import { describeTurn } from '../../messages/turns.js';
import { wholeNumbers } from '../numbers.js';
import type { Scene } from '../scene.js';
import type { Action } from '../sitting.js';
import type { RoomState } from './client.js';
import type { Command, Seat } from './protocol.js';

/** What a player has begun on their own device. It lasts for one round. */
export interface Draft {
  readonly round: number;
  readonly letter?: string | undefined;
  readonly solving?: boolean | undefined;
  readonly clueShown?: boolean | undefined;
}

const draftFor = ({ round }: Seat, draft: Draft): Draft =>
  draft.round === round ? draft : { round };

export const mayGuess = ({ phase, view, rules, you, turn }: Seat): boolean =>
  phase === 'playing' &&
  you !== null &&
  view?.status === 'playing' &&
  (rules.mode === 'race' || turn === you);

const nameOf = ({ overview }: RoomState, id: number | null): string =>
  overview?.standings.find((each) => each.id === id)?.name ?? ROOM_TEXT.someone;

/** What a seat that can't guess is waiting for. */
export function waitingFor(state: RoomState, seat: Seat): string {
  if (seat.phase === 'setting') return ROOM_TEXT.setting(nameOf(state, seat.setter));
  if (seat.phase !== 'playing') return ROOM_TEXT.waiting[seat.phase];
  if (seat.rules.mode !== 'race') return ROOM_TEXT.turn(nameOf(state, seat.turn));
  return seat.view?.status === 'won' ? ROOM_TEXT.solvedIt : ROOM_TEXT.outOfMisses;
}

export function roomScene(state: RoomState, seat: Seat, earlier: Draft): Scene {
  const { letter = null, solving, clueShown } = draftFor(seat, earlier);
  const { view, you, lastBy, clue } = seat;
  const game = view?.game ?? 'duel';
  const ask = !mayGuess(seat)
    ? 'farewell'
    : solving
      ? 'solution'
      : letter === null
        ? 'letter'
        : 'spaces';
  const turn = view?.lastTurn;
  const by = lastBy !== null && lastBy !== you ? `${nameOf(state, lastBy)}: ` : '';
  const standing = state.overview?.standings.find(({ id }) => id === you);
  const questions = {
    letter: PLAY_TEXT.askLetter(RULES[game]),
    spaces: PLAY_TEXT.askSpaces(view?.spacesAllowed ?? 1, view?.board.length ?? 1),
    solution: PLAY_TEXT.askSolution,
    farewell: waitingFor(state, seat),
  };
  // Running out of time, or being skipped, is not losing.
  const hasVerdict =
    you !== null && you !== seat.setter && (view?.status === 'won' || view?.missesLeft === 0);
  const cue = ask === 'letter' && seat.turn === you ? ROOM_TEXT.yourTurn : '';
  return {
    game,
    ask,
    news: state.refusal ? 'refused' : turn ? 'guessed' : 'asked',
    roundNumber: seat.roundInMatch,
    players: { setter: 1, guesser: 2 },
    tally: { played: seat.roundInMatch, won: standing?.solved ?? 0, score: standing?.score ?? 0 },
    view,
    letter: ask === 'spaces' ? letter : null,
    spoiler: null,
    hasClue: clue !== null,
    clue: clueShown || view?.secret ? clue : null,
    message: state.refusal || `${view && turn ? by + describeTurn(turn, view) : ''} ${cue}`.trim(),
    tone: state.refusal ? 'warning' : turn ? (turn.costsMiss ? 'miss' : 'hit') : 'plain',
    result: view?.secret
      ? [
          hasVerdict
            ? GAME_TEXT[game][view.status === 'won' ? 'won' : 'lost']
            : ROOM_TEXT.roundOver,
          GAME_TEXT[game].reveal(view.secret),
        ]
      : [],
    question: questions[ask],
  };
}

export function roomAction(
  seat: Seat,
  earlier: Draft,
  action: Action,
): { draft: Draft; command?: Command } {
  const draft = draftFor(seat, earlier);
  const { round } = draft;
  const cleared = { round, clueShown: draft.clueShown };
  if (action.kind === 'clue') return { draft: { ...draft, clueShown: true } };
  if (action.kind === 'solve' && action.text === undefined)
    return { draft: { ...cleared, solving: true } };
  if (!('text' in action) || action.text === undefined) return { draft: cleared };

  const { text } = action;
  if (action.kind === 'solve' || draft.solving)
    return text.trim() === ''
      ? { draft: cleared }
      : { draft: cleared, command: { kind: 'solve', round, text } };
  if (action.kind === 'answer' && draft.letter !== undefined) {
    // JSON has no NaN, and -1 is refused in the same words.
    const spaces = wholeNumbers(text).map((space) => (Number.isSafeInteger(space) ? space : -1));
    return { draft: cleared, command: { kind: 'guess', round, text: draft.letter, spaces } };
  }
  return RULES[seat.view?.game ?? 'duel'].positional
    ? { draft: { ...cleared, letter: text } }
    : { draft: cleared, command: { kind: 'guess', round, text, spaces: [] } };
}
