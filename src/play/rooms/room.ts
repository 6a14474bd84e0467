/** A room's state. It is never stored: its events are, and events.ts plays them again. */
import type { Round } from '../../engine/round.js';
import type { Entry } from '../../words/entry.js';
import type { Phase, PlayedRound, RoomRules, Seat } from './protocol.js';

export interface Player {
  readonly id: number;
  readonly name: string;
  /** A hash of the seat's token. */
  readonly key: string;
  readonly here: boolean;
  /** Counts arrivals, so that news of an old connection's end can be told from the current one's. */
  readonly visit: number;
  /** Joined a race that someone had solved, so the name could give the secret away. */
  readonly isVeiled: boolean;
}

export interface Contest {
  readonly clue: string | null;
  readonly startedAt: number;
  /** Everyone's board, or in a race the one that each starts from. */
  readonly shared: Round;
  /** In a race, by the player's id. */
  readonly boards: Readonly<Record<number, { readonly round: Round; readonly ms: number }>>;
  /** On a shared board, the misses that each player has made. */
  readonly missesBy: Readonly<Record<number, number>>;
  readonly lastBy: number | null;
  readonly cutShortBy: Seat['cutShortBy'];
}

export interface Room {
  readonly version: number;
  readonly rules: RoomRules;
  /** In the order of dealing. A rematch goes on from where the last match stopped. */
  readonly entries: readonly Entry[];
  readonly hostKey: string;
  readonly locked: boolean;
  readonly allowedNames: readonly string[];
  readonly removedKeys: readonly string[];
  readonly players: readonly Player[];
  readonly phase: Phase;
  readonly round: number;
  /** This match's rounds, or in the lobby those of the last. */
  readonly played: readonly PlayedRound[];
  readonly contest: Contest | null;
  readonly setter: number | null;
  readonly turn: number | null;
  readonly turnStartedAt: number;
}

export const openRoom = (rules: RoomRules, entries: readonly Entry[], hostKey: string): Room => ({
  version: 1,
  rules,
  entries,
  hostKey,
  locked: false,
  allowedNames: [],
  removedKeys: [],
  players: [],
  phase: 'lobby',
  round: 0,
  played: [],
  contest: null,
  setter: null,
  turn: null,
  turnStartedAt: 0,
});

export const boardOf = ({ shared, boards }: Contest, player: number | null): Round =>
  (player === null ? undefined : boards[player]?.round) ?? shared;

export const deadlineOf = ({ phase, contest, rules }: Room): number | null =>
  phase === 'playing' && contest && rules.seconds ? contest.startedAt + rules.seconds * 1000 : null;

/** A turn passes on after this long, in case its player has gone without the server seeing it. */
const TURN_MS = 60_000;

/** Null if there is nobody to pass the turn to. */
export function turnDeadlineOf(room: Room): number | null {
  const canPass =
    room.phase === 'playing' &&
    room.turn !== null &&
    nextAfter(room, room.turn, room.setter) !== room.turn;
  return canPass ? room.turnStartedAt + TURN_MS : null;
}

/** When time alone will next change the room. */
export function dueAt(room: Room): number | null {
  const due = Math.min(deadlineOf(room) ?? Infinity, turnDeadlineOf(room) ?? Infinity);
  return due === Infinity ? null : due;
}

/** The next player in the order of joining who is here, going round. Null if nobody is. */
export function nextAfter(
  { players }: Room,
  id: number | null,
  except: number | null = null,
): number | null {
  const present = players.filter((player) => player.here && player.id !== except);
  return (present.find((player) => player.id > (id ?? -1)) ?? present[0])?.id ?? null;
}
