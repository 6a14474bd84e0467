/** What a client may send to a room's server, and what it gets back. docs/rooms.md describes it. */
import * as v from 'valibot';
import { MAX_CLUE_LENGTH, MAX_INPUT_UNITS, MAX_SECRET_LENGTH } from '../engine/rules.js';
import { HOST_ACTIONS, SEAT_ACTIONS } from '../match/actions.js';
import type { MatchEvent, MatchRefusal } from '../match/change.js';
import type { Standing } from '../match/results.js';
import { cleaned, limited, whole } from '../match/schemas.js';
import { SettingsSchema } from '../match/settings.js';
import type { SeatView } from '../match/view.js';

export const PROTOCOL = 2;
export const ROOM_FORMATS = ['race', 'together', 'teams', 'duel'] as const;
export const MAX_ROUNDS = 50;
export const MAX_ROOM_CARDS = 200;
export const MAX_MESSAGE_BYTES = 2 ** 18;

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
  ]).entries,
  format: v.picklist(ROOM_FORMATS),
  game: v.picklist(['solo', 'spaces', 'duel']),
  spacesAllowed: whole(1, MAX_SECRET_LENGTH),
  rounds: whole(1, MAX_ROUNDS),
});

export const CreateSchema = v.object({
  token,
  settings: RoomSettingsSchema,
  cards: v.pipe(
    v.array(
      v.object({ text: cleaned(MAX_INPUT_UNITS), clue: v.optional(cleaned(MAX_CLUE_LENGTH)) }),
    ),
    v.maxLength(MAX_ROOM_CARDS),
  ),
});

/** With no name it only returns to a seat. */
export const EnterSchema = v.object({ code: limited(20), token, name: v.optional(name) });

/** `round` says which round was on the sender's screen, so that a late command can't touch the next. */
const inRound = <Entries extends v.ObjectEntries>({ entries }: { entries: Entries }) =>
  v.object({ ...entries, round: whole() });

const CommandSchema = v.variant('kind', [
  inRound(SEAT_ACTIONS.guess),
  inRound(SEAT_ACTIONS.text),
  inRound(SEAT_ACTIONS.clue),
  inRound(SEAT_ACTIONS.hint),
  inRound(HOST_ACTIONS.moveOn),
  HOST_ACTIONS.rename,
  HOST_ACTIONS.remove,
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
  | 'locked'
  | 'removed'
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
  readonly view: SeatView;
  readonly events: readonly MatchEvent[];
}

/** The same for everyone in the room. */
export interface Overview {
  readonly version: number;
  /** Rows of `STANDING_FIELDS`. With their names in each, they would be most of a room's traffic. */
  readonly standings: readonly (readonly unknown[])[];
}

const STANDING_FIELDS = [
  'id',
  'name',
  'here',
  'rank',
  'status',
  'filled',
  'credited',
  'won',
  'misses',
  'ms',
  'score',
  'hinted',
] as const satisfies readonly (keyof Standing)[];

export const packStanding = (standing: Standing): unknown[] =>
  STANDING_FIELDS.map((field) => standing[field]);

export const unpackStanding = (row: readonly unknown[]): Standing =>
  Object.fromEntries(STANDING_FIELDS.map((field, index) => [field, row[index]])) as Pick<
    Standing,
    (typeof STANDING_FIELDS)[number]
  >;

export type Refused = { readonly ok: false; readonly refusal: RoomRefusal };
export type Reply =
  { readonly ok: true; readonly code?: string; readonly update?: Update } | Refused;

export const fail = (code: Fault): Refused => ({ ok: false, refusal: { code } });

/** A room's code, however it was typed. */
export const readCode = (typed: string): string => typed.toUpperCase().replace(/[^A-Z]/g, '');
