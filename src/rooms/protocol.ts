/** What a client may send to a room's server, and what it gets back. docs/rooms.md describes it. */
import * as v from 'valibot';
import { MAX_CLUE_LENGTH, MAX_SECRET_LENGTH } from '../engine/rules.js';
import { HOST_ACTIONS, SEAT_ACTIONS } from '../match/actions.js';
import type { MatchEvent, MatchRefusal } from '../match/change.js';
import type { PlayedRound } from '../match/match.js';
import type { Standing } from '../match/results.js';
import { cleaned, limited, listOf, whole } from '../match/schemas.js';
import { type Settings, SettingsSchema } from '../match/settings.js';
import type { SeatView } from '../match/view.js';
import type { PackedBoard } from './packing.js';

export const PROTOCOL = 2;
export const ROOM_FORMATS = ['race', 'together', 'teams', 'duel'] as const;
export const MAX_ROUNDS = 50;
export const MAX_ROOM_CARDS = 200;
export const MAX_MESSAGE_BYTES = 2 ** 18;
/** Of a secret or an answer, in UTF-16 units. It is checked before the characters are counted. */
export const MAX_TEXT_UNITS = 5 * MAX_SECRET_LENGTH;

const name = cleaned(200);

/** 128 random bits. The client makes it, so that a join can be sent again. */
const token = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));

/** Nobody in a room is asked to choose a limit, so the host gives them all. */
const RoomSettingsSchema = v.object({
  ...v.pick(SettingsSchema, [
    'lang',
    'strictAccents',
    'misses',
    'seconds',
    'hints',
    'theme',
    'title',
    'eachSetsOne',
  ]).entries,
  format: v.picklist(ROOM_FORMATS),
  game: v.picklist(['solo', 'spaces', 'duel']),
  spacesAllowed: whole(1, MAX_SECRET_LENGTH),
  rounds: whole(1, MAX_ROUNDS),
});

export const CreateSchema = v.object({
  token,
  settings: RoomSettingsSchema,
  cards: listOf(
    v.object({ text: v.string(), clue: v.optional(limited(MAX_CLUE_LENGTH)) }),
    MAX_ROOM_CARDS,
  ),
});

/** With no name it only returns to a seat. */
export const EnterSchema = v.object({ code: limited(20), token, name: v.optional(name) });

export const PeekSchema = v.pick(EnterSchema, ['code']);

/** `round` says which round was on the sender's screen, so that a late command can't touch the next. */
const inRound = <Entries extends v.ObjectEntries>({ entries }: { entries: Entries }) =>
  v.object({ ...entries, round: whole() });

const CommandSchema = v.variant('kind', [
  inRound(SEAT_ACTIONS.guess),
  inRound(SEAT_ACTIONS.text),
  inRound(SEAT_ACTIONS.clue),
  inRound(SEAT_ACTIONS.hint),
  // `setter` is null outside the setting of a secret.
  inRound({ entries: { ...HOST_ACTIONS.moveOn.entries, setter: v.nullish(whole()) } }),
  inRound({ entries: { kind: v.literal('trust') } }),
  HOST_ACTIONS.rename,
  HOST_ACTIONS.remove,
  v.object({ kind: v.literal('restore'), player: whole() }),
  v.object({ kind: v.literal('clear') }),
  v.object({ kind: v.literal('lock'), locked: v.boolean() }),
  v.object({ kind: v.literal('allow'), name }),
]);

/** A command counts once for each id. */
export const SendSchema = v.object({
  id: v.pipe(limited(40), v.nonEmpty()),
  command: CommandSchema,
});

export type NewRoom = v.InferOutput<typeof CreateSchema>;
export type RoomSettings = NewRoom['settings'];
export type Arrival = v.InferOutput<typeof EnterSchema>;
export type Sent = v.InferOutput<typeof SendSchema>;
export type Command = v.InferOutput<typeof CommandSchema>;

/** What only a room can refuse for. */
export type Fault =
  | 'offline'
  | 'protocol'
  | 'invalid'
  | 'too-big'
  | 'too-fast'
  | 'store-down'
  | 'no-room'
  | 'wrong-codes'
  | 'server-full'
  | 'room-worn-out'
  | 'newer-room'
  | 'damaged-room'
  | 'rewound'
  | 'too-many-guesses'
  | 'locked'
  | 'removed'
  | 'cleared'
  | 'not-entered'
  | 'rude-name'
  | 'rude-secret'
  | 'bad-words'
  | 'host-only';

export type RoomRefusal = MatchRefusal | { readonly code: Fault };

/** What one player, or the host, is sent. `version` rises with every stored change. */
export interface Update {
  readonly version: number;
  readonly locked: boolean;
  readonly view: Omit<SeatView, 'board'> & { readonly board: PackedBoard | null };
  readonly events: readonly MatchEvent[];
  /** For the host alone. */
  readonly desk: Desk | undefined;
}

export interface Desk {
  /** The latest first. A name is null while it could give the secret away. */
  readonly removed: readonly { readonly id: number; readonly name: string | null }[];
  readonly trustsSetter: boolean;
  readonly hasLastResults: boolean;
}

export interface Results {
  readonly rounds: readonly PlayedRound[];
  readonly standings: readonly Standing[];
}

/** The same for everyone in the room. */
export interface Overview {
  readonly version: number;
  /** Each is packed into a row. */
  readonly standings: readonly (readonly unknown[])[];
}

export type Refused = { readonly ok: false; readonly refusal: RoomRefusal };
export interface Accepted {
  readonly ok: true;
  readonly code?: string;
  readonly update?: Update;
  readonly about?: Pick<Settings, 'format' | 'title'>;
  readonly results?: Results | null;
}
export type Reply = Accepted | Refused;

export const fail = (code: Fault): Refused => ({ ok: false, refusal: { code } });

/** A room's code, however it was typed, or from its link. */
export const readCode = (typed: string): string =>
  (/(?:#|%23)\/(?:room|host)\/([a-z]+)/i.exec(typed)?.[1] ?? typed)
    .toUpperCase()
    .replace(/[^A-Z]/g, '');
