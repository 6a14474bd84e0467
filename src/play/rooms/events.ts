/** Everything that changes a room. The same events always give the same room. */
import type { Refusal } from '../../engine/result.js';
import { statusOf } from '../../engine/round.js';
import { graphemes, identityOf } from '../../engine/text.js';
import type { Command, Fault } from './protocol.js';
import {
  boardOf,
  deadlineOf,
  dueAt,
  nextAfter,
  type Player,
  type Room,
  turnDeadlineOf,
} from './room.js';
import { beginContest, endRound, nextRound, passTurn, play, roundFor, settle } from './rounds.js';

const MAX_PLAYERS = 100;
const MAX_NAME_LENGTH = 20;
const MAX_ALLOWED_NAMES = 200;

export type Happening =
  | { readonly kind: 'arrive'; readonly key: string; readonly name?: string | undefined }
  | { readonly kind: 'leave'; readonly key: string; readonly visit: number }
  | {
      readonly kind: 'command';
      readonly key: string;
      readonly id: string;
      readonly command: Command;
    }
  | { readonly kind: 'time' };

export type RoomEvent = Happening & { readonly at: number };

/** The next room, the same room if the event came too late to matter, or why it is refused. */
export type Verdict = Room | Fault | Refusal;

export function applyEvent(room: Room, event: RoomEvent): Verdict {
  const verdict = decide(room, event);
  return verdict !== room && isRoom(verdict) ? { ...verdict, version: room.version + 1 } : verdict;
}

export const isRoom = (verdict: Verdict): verdict is Room =>
  typeof verdict === 'object' && 'phase' in verdict;

function decide(room: Room, event: RoomEvent): Verdict {
  const { at } = event;
  if (event.kind === 'time') {
    if (at >= (deadlineOf(room) ?? Infinity)) return endRound(room, at, 'time');
    // If they are only slow, their server says at once that they have arrived again.
    const slow = at >= (dueAt(room) ?? Infinity) && room.players.find(({ id }) => id === room.turn);
    return slow ? withPlayer(room, { ...slow, here: false }, at) : room;
  }
  if (event.key === room.hostKey)
    return event.kind === 'command' ? byHost(room, event.command, at) : room;
  if (room.removedKeys.includes(event.key)) return 'removed';
  const player = room.players.find(({ key }) => key === event.key);
  if (!player) return event.kind === 'arrive' ? admit(room, event.key, event.name, at) : 'no-seat';
  if (event.kind === 'command') return byPlayer(room, player, event.command, at);
  if (event.kind === 'arrive')
    return withPlayer(room, { ...player, here: true, visit: player.visit + 1 }, at);
  return player.here && player.visit === event.visit
    ? withPlayer(room, { ...player, here: false }, at)
    : room;
}

function admit(room: Room, key: string, name: string | undefined, at: number): Verdict {
  if (room.locked) return 'locked';
  if (room.players.length >= MAX_PLAYERS) return 'room-full';
  if (name === undefined) return 'no-seat';
  const isVeiled =
    room.phase === 'playing' &&
    Object.values(room.contest?.boards ?? {}).some(({ round }) => statusOf(round) === 'won');
  const player = { id: room.version, name, key, here: true, visit: 1, isVeiled };
  return nameFault(room, player) ?? withPlayers(room, [...room.players, player], at);
}

function nameFault({ players }: Room, { id, name }: Player): Fault | undefined {
  if (!/[\p{L}\p{N}\p{S}]/u.test(name) || graphemes(name).length > MAX_NAME_LENGTH)
    return 'bad-name';
  return players.some((other) => other.id !== id && identityOf(other.name) === identityOf(name))
    ? 'name-taken'
    : undefined;
}

const withPlayer = (room: Room, player: Player, at: number): Room =>
  withPlayers(
    room,
    room.players.map((each) => (each.id === player.id ? player : each)),
    at,
  );

/** Moves the turn, or the setting of the secret, on from anyone who is no longer here. */
function withPlayers(before: Room, players: readonly Player[], at: number): Room {
  // A turn's clock runs only while there is someone to pass it to.
  const turnStartedAt = turnDeadlineOf(before) === null ? at : before.turnStartedAt;
  const room = { ...before, players, turnStartedAt };
  const isHere = (id: number | null): boolean =>
    players.some((player) => player.id === id && player.here);
  if (room.phase === 'setting' && !isHere(room.setter))
    return { ...room, setter: nextAfter(room, room.setter) };
  return room.phase === 'playing'
    ? settle(isHere(room.turn) ? room : passTurn(room, at), at)
    : room;
}

function byPlayer(room: Room, { id }: Player, command: Command, at: number): Verdict {
  if (!('text' in command)) return 'host-only';
  const { phase, contest, rules } = room;
  if (command.round !== room.round) return room;
  if (command.kind === 'secret') {
    if (phase !== 'setting' || id !== room.setter) return 'not-your-turn';
    const round = roundFor(rules, command.text);
    return round.ok ? beginContest(room, round.value, null, at) : round.refusal;
  }
  // A guess that crossed with the round's end is nobody's mistake.
  if (phase !== 'playing' || !contest || statusOf(boardOf(contest, id)) !== 'playing') return room;
  if (rules.mode !== 'race' && id !== room.turn) return 'not-your-turn';
  const played = play(room, contest, id, command, at);
  return played.ok ? played.value : played.refusal;
}

const finish = (room: Room): Room => ({ ...room, phase: 'finished', contest: null });

function byHost(room: Room, command: Command, at: number): Verdict {
  const { phase, players, played, rules } = room;
  if ('round' in command && command.round !== room.round) return room;
  switch (command.kind) {
    case 'next':
      if (phase === 'result' && played.length >= rules.rounds) return finish(room);
      if (phase !== 'lobby' && phase !== 'result') return room;
      return players.length < (rules.mode === 'duel' ? 2 : 1) ? 'too-few' : nextRound(room, at);
    case 'skip':
      if (phase === 'setting') return { ...room, setter: nextAfter(room, room.setter) };
      return phase === 'playing' ? endRound(room, at, 'host') : room;
    case 'finish':
      if (phase === 'lobby' || phase === 'finished') return room;
      return finish(phase === 'playing' ? endRound(room, at, 'host') : room);
    case 'rematch':
      return phase === 'finished' ? { ...room, phase: 'lobby' } : room;
    case 'lock':
      return { ...room, locked: command.locked };
    case 'allow':
      return {
        ...room,
        allowedNames: [...room.allowedNames, identityOf(command.name)].slice(-MAX_ALLOWED_NAMES),
      };
    case 'rename':
    case 'remove': {
      const player = players.find(({ id }) => id === command.player);
      if (!player) return room;
      if (command.kind === 'remove') {
        return withPlayers(
          { ...room, removedKeys: [...room.removedKeys, player.key] },
          players.filter((each) => each !== player),
          at,
        );
      }
      const renamed = { ...player, name: command.name, isVeiled: false };
      return nameFault(room, renamed) ?? withPlayer(room, renamed, at);
    }
    default:
      return 'not-your-turn';
  }
}
