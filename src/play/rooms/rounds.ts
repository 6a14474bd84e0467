/** How a room's rounds begin, are played and end. The rules of a guess are the engine's. */
import { guess } from '../../engine/guess.js';
import type { Result } from '../../engine/result.js';
import { missesLeft, type Round, startRound, statusOf } from '../../engine/round.js';
import { RULES, scoreOf } from '../../engine/rules.js';
import { solve } from '../../engine/solve.js';
import type { Command, Outcome, RoomRules } from './protocol.js';
import { boardOf, type Contest, nextAfter, type Room } from './room.js';

export function roundFor(
  { mode, game, lang, misses, strictAccents, spacesAllowed }: RoomRules,
  secret: string,
): Result<Round> {
  const round = startRound({
    game: mode === 'duel' ? 'duel' : game,
    secret,
    lang,
    misses,
    strictAccents,
  });
  if (!round.ok || !RULES[round.value.setup.game].positional) return round;
  return startRound({
    ...round.value.setup,
    spacesAllowed: Math.min(spacesAllowed, round.value.keys.length),
  });
}

export function nextRound(room: Room, at: number): Room {
  const played = room.phase === 'lobby' ? [] : room.played;
  const next = { ...room, round: room.round + 1, played, contest: null };
  if (room.rules.mode === 'duel')
    return { ...next, phase: 'setting', setter: nextAfter(room, room.setter) };
  const { text = '', clue = null } = room.entries[room.round % room.entries.length] ?? {};
  const round = roundFor(room.rules, text);
  return round.ok ? beginContest(next, round.value, clue, at) : room;
}

export function beginContest(room: Room, shared: Round, clue: string | null, at: number): Room {
  const contest = {
    clue,
    startedAt: at,
    shared,
    boards: {},
    missesBy: {},
    lastBy: null,
    cutShortBy: null,
  };
  return passTurn({ ...room, phase: 'playing', contest }, at);
}

export const passTurn = (room: Room, at: number): Room =>
  room.rules.mode === 'race'
    ? room
    : { ...room, turn: nextAfter(room, room.turn, room.setter), turnStartedAt: at };

export function play(
  room: Room,
  contest: Contest,
  player: number,
  move: Extract<Command, { text: string }>,
  at: number,
): Result<Room> {
  const before = boardOf(contest, player);
  const played =
    move.kind === 'guess' ? guess(before, move.text, move.spaces) : solve(before, move.text);
  if (!played.ok) return played;
  const round = played.value;
  if (room.rules.mode === 'race') {
    const boards = { ...contest.boards, [player]: { round, ms: at - contest.startedAt } };
    return { ok: true, value: settle({ ...room, contest: { ...contest, boards } }, at) };
  }
  const missesBy = {
    ...contest.missesBy,
    [player]: (contest.missesBy[player] ?? 0) + missesLeft(before) - missesLeft(round),
  };
  const next = { ...room, contest: { ...contest, shared: round, missesBy, lastBy: player } };
  // A free repeat keeps the turn.
  return { ok: true, value: settle(round.turns === before.turns ? next : passTurn(next, at), at) };
}

/** Ends the round if everyone has finished. A race waits for a sleeping phone; the host can skip. */
export function settle(room: Room, at: number): Room {
  const { contest, players, phase } = room;
  if (phase !== 'playing' || !contest || players.length === 0) return room;
  return players.every(({ id }) => statusOf(boardOf(contest, id)) !== 'playing')
    ? endRound(room, at, null)
    : room;
}

export function endRound(room: Room, at: number, cutShortBy: Contest['cutShortBy']): Room {
  const { contest, players } = room;
  if (!contest) return room;
  const outcomes = Object.fromEntries(
    players.map(({ id }) => [id, outcomeOf(room, contest, id, at)]),
  );
  return {
    ...room,
    phase: 'result',
    contest: { ...contest, cutShortBy },
    players: players.map((player) => ({ ...player, isVeiled: false })),
    played: [...room.played, { secret: contest.shared.setup.secret, outcomes }],
  };
}

export function outcomeOf(
  { rules, setter }: Room,
  contest: Contest,
  player: number,
  at: number,
): Outcome {
  const round = boardOf(contest, player);
  const { game, misses, spacesAllowed } = round.setup;
  const result = resultOf(round, player === setter);
  const solved = result === 'solved';
  return {
    result,
    misses: rules.mode === 'race' ? misses - missesLeft(round) : (contest.missesBy[player] ?? 0),
    ms: (solved ? contest.boards[player]?.ms : undefined) ?? at - contest.startedAt,
    score: solved && RULES[game].scored ? scoreOf(missesLeft(round), spacesAllowed) : 0,
  };
}

function resultOf(round: Round, isSetter: boolean): Outcome['result'] {
  const status = statusOf(round);
  if (isSetter) return status === 'lost' ? 'stumped' : 'set';
  if (status === 'playing') return round.turns.length > 0 ? 'unfinished' : 'absent';
  return status === 'won' ? 'solved' : 'lost';
}
