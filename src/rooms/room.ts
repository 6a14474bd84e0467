/** A room is a match with a door: who may act, who is connected, and the deck. */
import { accept, type Result } from '../engine/result.js';
import type { Action, Card } from '../match/actions.js';
import { stepInRoom } from '../match/attendance.js';
import { andThen, change, type MatchEvent } from '../match/change.js';
import { emptyMatch, type Match } from '../match/match.js';
import type { Settings } from '../match/settings.js';
import type { Command, Results, RoomRefusal } from './protocol.js';

/** A turn passes on after this long, in case its player has gone without the server seeing it. */
const TURN_SECONDS = 60;
/** Long enough to unlock a phone that went to sleep while its owner thought of a secret. */
const SETTER_SECONDS = 30;

export interface Guest {
  /** A hash of the seat's token. */
  readonly key: string;
  readonly seat: number;
  /** Counts arrivals, so that news of an old connection's end can be told from the current one's. */
  readonly visit: number;
}

export interface Opening {
  readonly settings: Settings;
  /** In the order of dealing. */
  readonly cards: readonly Card[];
  readonly hostKey: string;
  /** If so, it must deal and pass turns as it did when its lines were stored. */
  readonly isFormat1?: boolean;
}

export interface Room extends Omit<Opening, 'settings'> {
  /** Rises with each line that is stored for it. */
  readonly version: number;
  readonly match: Match;
  /** The last round that was dealt before `cards` were put in this order. */
  readonly shuffledAfter: number;
  readonly guests: readonly Guest[];
  /** `veiledIn` is a round whose secret the name could be. */
  readonly removed: readonly (Guest & { name: string; veiledIn: number | null })[];
  readonly locked: boolean;
  /** What the host has let past the filter: names and secrets, and any secret in one round. */
  readonly allowedTexts: readonly string[];
  readonly trustedRound: number | null;
  /** Of the match before the last rematch. */
  readonly lastResults: Results | null;
  /** If set, the room's own match is only the register, and never starts. */
  readonly homework: Homework | null;
}

export interface Homework {
  readonly due: string;
  readonly setAt: number;
  /** By seat: the room that a pupil has to themselves, and when they last finished a word in it. */
  readonly pupils: Readonly<Record<number, { readonly room: Room; readonly at: number | null }>>;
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

/** Unless the room's version has risen, it is only an answer, and nothing is stored. */
export interface RoomChange {
  readonly room: Room;
  readonly events: readonly MatchEvent[];
}

export type Verdict = Result<RoomChange, RoomRefusal>;

export const openRoom = ({ settings, cards, hostKey, isFormat1 = false }: Opening): Room => ({
  version: 1,
  match: emptyMatch({
    ...settings,
    turnSeconds: TURN_SECONDS,
    ...(isFormat1
      ? { alwaysPasses: true, showsNewNames: true, letterRules: 1 as const }
      : { setterSeconds: SETTER_SECONDS }),
  }),
  cards,
  shuffledAfter: 0,
  hostKey,
  isFormat1,
  guests: [],
  removed: [],
  locked: false,
  allowedTexts: [],
  trustedRound: null,
  lastResults: null,
  homework: null,
});

export const guestWith = ({ guests }: Room, key: string): Guest | undefined =>
  guests.find((guest) => guest.key === key);

/** The match that a seat plays, and its place in that. */
export function seatIn(room: Room, seat: number | null): { match: Match; you: number | null } {
  const own = seat === null ? undefined : room.homework?.pupils[seat]?.room;
  return own
    ? { match: own.match, you: own.guests[0]?.seat ?? null }
    : { match: room.match, you: seat };
}

export const isRemoved = ({ removed }: Room, key: string): boolean =>
  removed.some((guest) => guest.key === key);

export const isHere = ({ match }: Room, { seat }: Guest): boolean =>
  match.seats.some(({ id, here }) => id === seat && here);

export const unchanged = (room: Room): Verdict => accept({ room, events: [] });

export const edited = (
  room: Room,
  edit: Partial<Room>,
  events: readonly MatchEvent[] = [],
): Verdict => accept({ room: { ...room, ...edit, version: room.version + 1 }, events });

/** Plays the action, and deals at once if it calls for a card. `edit` is made only if it is taken. */
export function act(room: Room, action: Action, edit: Partial<Room> = {}): Verdict {
  const { cards, shuffledAfter } = room;
  const stepped = andThen(stepInRoom(room.match, action), (match) => {
    const card =
      match.phase === 'dealing' && cards[(match.roundId - shuffledAfter - 1) % cards.length];
    return card ? stepInRoom(match, { kind: 'deal', card, at: action.at }) : change(match);
  });
  if (stepped.ok)
    return edited(room, { ...edit, match: stepped.value.match }, stepped.value.events);
  // A command that crossed with the round's end is nobody's mistake.
  return stepped.refusal.code === 'not-now' ? unchanged(room) : stepped;
}
