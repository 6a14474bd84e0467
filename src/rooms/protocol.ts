/** What a client may send to a room's server, and what it gets back. docs/rooms.md describes it. */
import * as v from 'valibot';
import { MAX_CLUE_LENGTH, MAX_SECRET_LENGTH } from '../engine/rules.js';
import { HOST_ACTIONS, SEAT_ACTIONS } from '../match/actions.js';
import type { MatchEvent, MatchRefusal } from '../match/change.js';
import { FORMATS } from '../match/formats.js';
import type { Mark } from '../match/marks.js';
import type { PlayedRound } from '../match/match.js';
import type { Standing } from '../match/results.js';
import { cleaned, limited, listOf, whole } from '../match/schemas.js';
import { type Settings, SettingsSchema } from '../match/settings.js';
import type { SeatView } from '../match/view.js';
import { isPupilCode } from './codes.js';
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

const pupilCode = v.pipe(v.string(), v.check(isPupilCode));
const PupilSchema = v.object({ name, code: pupilCode });
const CardSchema = v.object({ text: v.string(), clue: v.optional(limited(MAX_CLUE_LENGTH)) });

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
  cards: listOf(CardSchema, MAX_ROOM_CARDS),
});

export const HomeworkSchema = v.object({
  token,
  settings: v.object({
    ...v.omit(RoomSettingsSchema, ['format', 'rounds', 'seconds', 'eachSetsOne']).entries,
    game: v.picklist(['solo', 'spaces', 'spell']),
  }),
  /** Each pupil plays them all. */
  cards: listOf(CardSchema, MAX_ROUNDS),
  /** A day on the teacher's calendar. */
  due: v.pipe(v.string(), v.isoDate()),
  /** With none, pupils give their own names. */
  pupils: listOf(PupilSchema, FORMATS.homework.maxSeats),
});

/** With no name it only returns to a seat. */
export const EnterSchema = v.object({
  code: limited(20),
  token: v.union([token, pupilCode]),
  name: v.optional(name),
});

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
  v.object({ kind: v.literal('enrol'), ...PupilSchema.entries }),
]);

/** A command counts once for each id. */
export const SendSchema = v.object({
  id: v.pipe(limited(40), v.nonEmpty()),
  command: CommandSchema,
});

export type NewRoom = v.InferOutput<typeof CreateSchema>;
export type NewHomework = v.InferOutput<typeof HomeworkSchema>;
export type Pupil = v.InferOutput<typeof PupilSchema>;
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
  | 'no-pupil'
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
  readonly homework?: HomeworkView | undefined;
}

/** A pupil is told their own name, and the teacher is given the report. */
export interface HomeworkView {
  readonly due: string;
  readonly name?: string | undefined;
  readonly report?: Report;
}

export interface Report {
  readonly setAt: number;
  readonly words: readonly string[];
  readonly pupils: readonly (Pupil & {
    readonly id: number;
    readonly marks: readonly Mark[];
    /** When they last finished a word. */
    readonly at: number | null;
  })[];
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
  readonly about?: Pick<Settings, 'format' | 'title'> & { readonly locked: boolean };
  readonly results?: Results | null;
}
export type Reply = Accepted | Refused;

export const fail = (code: Fault): Refused => ({ ok: false, refusal: { code } });
