/** A seat as the scene that the front ends already draw. */
import { RULES } from '../../engine/rules.js';
import type { View } from '../../engine/view.js';
import { GAME_TEXT, PLAY_TEXT } from '../../messages/games.js';
import { ROOM_TEXT } from '../../messages/rooms.js';
import { describeTurn } from '../../messages/turns.js';
import type { Scene } from '../scene.js';
import { type Draft, draftFor, isSetting, mayGuess } from './actions.js';
import type { RoomState } from './client.js';
import type { RoomRules, Seat, Standing } from './protocol.js';

const standingOf = ({ overview }: RoomState, id: number | null): Standing | undefined =>
  overview?.standings.find((each) => each.id === id);

const nameOf = (state: RoomState, id: number | null): string =>
  standingOf(state, id)?.name ?? ROOM_TEXT.someone;

/** Empty until the player has solved something, so that nobody is told that they are last. */
export function placeOf(state: RoomState, { you, phase }: Seat): string {
  const standing = standingOf(state, you);
  if (!standing?.solved || phase === 'lobby') return '';
  return ROOM_TEXT.place(standing.rank, state.overview?.standings.length ?? 0);
}

export function winnersOf(standings: readonly Standing[], { mode }: RoomRules): string {
  if (mode === 'together' && standings[0]?.solved)
    return ROOM_TEXT.solvedTogether(standings[0].solved);
  const winners = standings.filter(({ rank, solved }) => rank === 1 && solved > 0);
  return ROOM_TEXT.winners(
    winners.map(({ name }) => name),
    standings.length,
  );
}

/** What a seat that can't guess is waiting for. */
function waitingFor(state: RoomState, seat: Seat): string {
  const awaiting = (id: number | null, say: (name: string) => string): string =>
    id === null ? ROOM_TEXT.nobodyHere : say(nameOf(state, id));
  if (seat.phase === 'setting') return awaiting(seat.setter, ROOM_TEXT.setting);
  if (seat.phase !== 'playing') return ROOM_TEXT.waiting[seat.phase];
  if (seat.rules.mode !== 'race') return awaiting(seat.turn, ROOM_TEXT.turn);
  return seat.view?.status === 'won' ? ROOM_TEXT.solvedIt : ROOM_TEXT.outOfMisses;
}

function verdictOf(state: RoomState, { you, setter, cutShortBy, rules }: Seat, view: View): string {
  const isWon = view.status === 'won';
  // Running out of time, or being skipped, is not losing.
  if (!isWon && view.missesLeft > 0)
    return cutShortBy === 'time' ? ROOM_TEXT.timeUp : ROOM_TEXT.roundOver;
  if (you !== null && you !== setter) return GAME_TEXT[view.game][isWon ? 'won' : 'lost'];
  if (isWon) return ROOM_TEXT.solved;
  if (rules.mode !== 'duel') return ROOM_TEXT.notSolved;
  return you === null ? ROOM_TEXT.stumpedBy(nameOf(state, setter)) : ROOM_TEXT.stumped;
}

function askOf(
  seat: Seat,
  { solving, letter }: Draft,
): 'secret' | 'waiting' | 'solution' | 'letter' | 'spaces' {
  if (!mayGuess(seat)) return isSetting(seat) ? 'secret' : 'waiting';
  if (solving) return 'solution';
  return letter === undefined ? 'letter' : 'spaces';
}

function replyOf(
  state: RoomState,
  seat: Seat,
  { reply }: Draft,
): Pick<Scene, 'news' | 'message' | 'tone' | 'hint'> {
  const { view, lastBy, you } = seat;
  const quiet = { news: 'asked', message: '', tone: 'plain', hint: null } as const;
  if (reply?.news === state.news)
    return { ...quiet, message: reply.text, hint: reply.hint ?? null };
  if (state.refusal) return { ...quiet, news: 'refused', message: state.refusal, tone: 'warning' };
  const turn = view?.lastTurn;
  if (!view || !turn || (seat.cutShortBy && view.status === 'lost')) return quiet;
  const by = lastBy !== null && lastBy !== you ? `${nameOf(state, lastBy)}: ` : '';
  return {
    ...quiet,
    news: 'guessed',
    message: by + describeTurn(turn, view),
    tone: turn.costsMiss ? 'miss' : 'hit',
  };
}

export function roomScene(state: RoomState, seat: Seat, earlier: Draft): Scene {
  const draft = draftFor(seat, earlier);
  const { view, clue } = seat;
  const game = view?.game ?? 'duel';
  const ask = askOf(seat, draft);
  const standing = standingOf(state, seat.you);
  const cue = seat.turn === seat.you ? `${ROOM_TEXT.yourTurn} ` : '';
  const questions = {
    secret: ROOM_TEXT.yourSecret,
    letter: cue + PLAY_TEXT.askLetter(RULES[game]),
    spaces: PLAY_TEXT.askSpaces(view?.spacesAllowed ?? 1, view?.board.length ?? 1),
    solution: PLAY_TEXT.askSolution,
    waiting: waitingFor(state, seat),
  };
  return {
    game,
    ask,
    roundNumber: seat.roundInMatch,
    players: { setter: 1, guesser: 2 },
    tally: {
      played: seat.roundInMatch - (seat.phase === 'playing' && view?.status !== 'won' ? 1 : 0),
      won: standing?.solved ?? 0,
      score: standing?.score ?? 0,
    },
    view,
    letter: ask === 'spaces' ? (draft.letter ?? null) : null,
    spoiler: null,
    hasClue: clue !== null,
    hasHints: seat.rules.hints,
    clue: draft.clueShown || view?.secret ? clue : null,
    ...replyOf(state, seat, draft),
    result: view?.secret ? [verdictOf(state, seat, view), GAME_TEXT[game].reveal(view.secret)] : [],
    question: questions[ask],
  };
}
