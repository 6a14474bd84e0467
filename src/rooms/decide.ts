/** What a request comes to. It is pure, so that a stored room can be played again. */
import { accept } from '../engine/result.js';
import { boardOf, type Match, partOf } from '../match/match.js';
import { byHost } from './host.js';
import { type Command, fail } from './protocol.js';
import {
  act,
  type Guest,
  guestWith,
  isHere,
  isRemoved,
  type Room,
  type TimedRequest,
  unchanged,
  type Verdict,
} from './room.js';

export function decide(room: Room, request: TimedRequest): Verdict {
  const { at } = request;
  if (request.kind === 'time') return act(room, { kind: 'time', seat: null, at });
  const { key } = request;
  if (key === room.hostKey) {
    return request.kind !== 'command' || isStale(room, request.command)
      ? unchanged(room)
      : byHost(room, request.command, at);
  }

  const guest = guestWith(room, key);
  if (!guest) return admit(room, key, request.kind === 'arrive' ? request.name : undefined, at);
  if (request.kind === 'command') return byGuest(room, guest, request.command, at);
  const here = request.kind === 'arrive';
  const presence = { kind: 'presence', player: guest.seat, here, at } as const;
  if (request.kind === 'leave')
    return isHere(room, guest) && guest.visit === request.visit
      ? act(room, presence)
      : unchanged(room);
  const guests = room.guests.map((each) =>
    each === guest ? { ...guest, visit: guest.visit + 1 } : each,
  );
  return act(room, presence, { guests });
}

function admit(room: Room, key: string, name: string | undefined, at: number): Verdict {
  if (isRemoved(room, key)) return fail('removed');
  if (room.locked) return fail('locked');
  if (name === undefined) return { ok: false, refusal: { code: 'no-seat' } };
  const seat = room.version;
  const guests = [...room.guests, { key, seat, visit: 1 }];
  return act(room, { kind: 'join', player: seat, name, at }, { guests });
}

/** Whether it was meant for an earlier round, or to skip an earlier setter. */
const isStale = ({ match }: Room, command: Command): boolean =>
  ('round' in command && command.round !== match.roundId) ||
  ('setter' in command && command.setter !== undefined && command.setter !== settingNow(match));

const settingNow = ({ phase, setter }: Match) => (phase === 'setting' ? setter : null);

function byGuest(room: Room, { seat }: Guest, command: Command, at: number): Verdict {
  switch (command.kind) {
    case 'guess':
    case 'solve':
    case 'secret':
    case 'clue':
    case 'hint': {
      if (isStale(room, command)) return unchanged(room);
      const verdict = act(room, { ...command, seat, at });
      if (!verdict.ok || isNew(room.match, verdict.value.room.match, seat)) return verdict;
      return accept({ ...verdict.value, room: { ...verdict.value.room, version: room.version } });
    }
    default:
      return fail('host-only');
  }
}

/** A free repeat, or a clue or hint that is asked for again, leaves nothing to remember. */
function isNew({ current: was }: Match, { current: is }: Match, seat: number): boolean {
  if (!was || !is) return true;
  const [before, after] = [partOf(was, seat), partOf(is, seat)];
  return (
    boardOf(was, seat).turns !== boardOf(is, seat).turns ||
    was.clueShown !== is.clueShown ||
    before.clueShown !== after.clueShown ||
    before.hinted !== after.hinted
  );
}
