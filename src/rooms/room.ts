/** A room is a match with a door: who may act, who is connected, and the deck. */
import { accept, type Result } from '../engine/result.js';
import { identityOf } from '../engine/text.js';
import type { Action, Card } from '../match/actions.js';
import { andThen, change, type MatchEvent } from '../match/change.js';
import { emptyMatch, type Match } from '../match/match.js';
import type { Settings } from '../match/settings.js';
import { step } from '../match/step.js';
import { type Command, fail, type RoomRefusal } from './protocol.js';

/** A turn passes on after this long, in case its player has gone without the server seeing it. */
const TURN_SECONDS = 60;
const MAX_ALLOWED_NAMES = 200;

interface Guest {
  /** A hash of the seat's token. */
  readonly key: string;
  readonly seat: number;
  /** Counts arrivals, so that news of an old connection's end can be told from the current one's. */
  readonly visit: number;
}

export interface Opening {
  readonly settings: Settings;
  /** In the order of dealing. A rematch goes on from where the last match stopped. */
  readonly cards: readonly Card[];
  readonly hostKey: string;
}

export interface Room extends Omit<Opening, 'settings'> {
  /** How many lines are stored for it. */
  readonly version: number;
  readonly match: Match;
  readonly guests: readonly Guest[];
  readonly locked: boolean;
  readonly allowedNames: readonly string[];
  readonly removedKeys: readonly string[];
}

/** Everything that changes a room. These are what is stored, each with its time. */
export type Request =
  | { readonly kind: 'arrive'; readonly key: string; readonly name?: string | undefined }
  | { readonly kind: 'leave'; readonly key: string; readonly visit: number }
  | {
      readonly kind: 'command';
      readonly key: string;
      readonly id: string;
      readonly command: Command;
    }
  | { readonly kind: 'time' };

export type TimedRequest = Request & { readonly at: number };

/** The room is the same one if the request came too late to matter. */
export interface RoomChange {
  readonly room: Room;
  readonly events: readonly MatchEvent[];
}

export type Verdict = Result<RoomChange, RoomRefusal>;

export const openRoom = ({ settings, cards, hostKey }: Opening): Room => ({
  version: 1,
  match: emptyMatch({ ...settings, turnSeconds: TURN_SECONDS }),
  cards,
  hostKey,
  guests: [],
  locked: false,
  allowedNames: [],
  removedKeys: [],
});

export const guestWith = ({ guests }: Room, key: string): Guest | undefined =>
  guests.find((guest) => guest.key === key);

export const isHere = ({ match }: Room, { seat }: Guest): boolean =>
  match.seats.some(({ id, here }) => id === seat && here);

export const unchanged = (room: Room): Verdict => accept({ room, events: [] });

export function decide(room: Room, request: TimedRequest): Verdict {
  const { at } = request;
  if (request.kind === 'time') return act(room, { kind: 'time', seat: null, at });
  const { key } = request;
  if (key === room.hostKey)
    return request.kind === 'command' ? byHost(room, request.command, at) : unchanged(room);
  if (room.removedKeys.includes(key)) return fail('removed');

  const guest = guestWith(room, key);
  if (!guest) return admit(room, key, request.kind === 'arrive' ? request.name : undefined, at);
  if (request.kind === 'command') return byGuest(room, guest, request.command, at);
  const presence = {
    kind: 'presence',
    player: guest.seat,
    here: request.kind === 'arrive',
    at,
  } as const;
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
  if (room.locked) return fail('locked');
  if (name === undefined) return { ok: false, refusal: { code: 'no-seat' } };
  const seat = room.version;
  const guests = [...room.guests, { key, seat, visit: 1 }];
  return act(room, { kind: 'join', player: seat, name, at }, { guests });
}

const isStale = ({ match }: Room, command: Command): boolean =>
  'round' in command && command.round !== match.roundId;

function byGuest(room: Room, { seat }: Guest, command: Command, at: number): Verdict {
  switch (command.kind) {
    case 'guess':
    case 'solve':
    case 'secret':
    case 'clue':
    case 'hint':
      return isStale(room, command) ? unchanged(room) : act(room, { ...command, seat, at });
    default:
      return fail('host-only');
  }
}

function byHost(room: Room, command: Command, at: number): Verdict {
  if (isStale(room, command)) return unchanged(room);
  if (command.kind === 'lock') return edited(room, { locked: command.locked });
  if (command.kind === 'allow') {
    const allowedNames = [...room.allowedNames, identityOf(command.name)].slice(-MAX_ALLOWED_NAMES);
    return edited(room, { allowedNames });
  }
  const action = { ...command, seat: null, at };
  if (!('player' in command)) return act(room, action);
  const guest = room.guests.find(({ seat }) => seat === command.player);
  if (!guest) return unchanged(room);
  const removal = {
    guests: room.guests.filter((each) => each !== guest),
    removedKeys: [...room.removedKeys, guest.key],
  };
  return act(room, action, command.kind === 'remove' ? removal : {});
}

const edited = (room: Room, edit: Partial<Room>, events: readonly MatchEvent[] = []): Verdict =>
  accept({ room: { ...room, ...edit, version: room.version + 1 }, events });

/** Plays the action, and deals at once if it calls for a card. `edit` is made only if it is taken. */
function act(room: Room, action: Action, edit: Partial<Room> = {}): Verdict {
  const stepped = andThen(step(room.match, action), (match) => {
    const card = match.phase === 'dealing' && room.cards[(match.roundId - 1) % room.cards.length];
    return card ? step(match, { kind: 'deal', card, at: action.at }) : change(match);
  });
  if (stepped.ok)
    return edited(room, { ...edit, match: stepped.value.match }, stepped.value.events);
  // A command that crossed with the round's end is nobody's mistake.
  return stepped.refusal.code === 'not-now' ? unchanged(room) : stepped;
}
