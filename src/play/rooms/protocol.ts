/** What a client may send to a room's server, and what it gets back. docs/rooms.md describes it. */
import * as v from 'valibot';
import {
  MAX_CLUE_LENGTH,
  MAX_INPUT_UNITS,
  MAX_MISSES,
  MAX_SECRET_LENGTH,
} from '../../engine/rules.js';
import type { View } from '../../engine/view.js';
import { isLanguage } from '../../languages/alphabets.js';
import { cleaned } from '../../match/schemas.js';
import { THEMES } from '../../match/themes.js';
import { ROOM_FAULTS } from '../../messages/rooms.js';
import type { Entry } from '../../words/entry.js';

export const PROTOCOL = 1;
export const MODES = ['race', 'together', 'duel'] as const;
export const MAX_ROUNDS = 50;
export const MAX_ROOM_ENTRIES = 200;
export const MAX_MESSAGE_BYTES = 2 ** 18;

const whole = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const input = v.pipe(v.string(), v.maxLength(MAX_INPUT_UNITS + 1));
const name = cleaned(200);
const serial = whole(0, Number.MAX_SAFE_INTEGER);

/** 128 random bits. The client makes it, so that a join can be sent again. */
const token = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));

const RulesSchema = v.object({
  mode: v.picklist(MODES),
  game: v.picklist(['solo', 'spaces']),
  lang: v.pipe(v.string(), v.check(isLanguage)),
  misses: v.optional(whole(1, MAX_MISSES)),
  strictAccents: v.boolean(),
  spacesAllowed: whole(1, MAX_SECRET_LENGTH),
  theme: v.picklist(THEMES),
  rounds: whole(1, MAX_ROUNDS),
  seconds: v.optional(whole(1, 3600)),
  hints: v.boolean(),
  /** Names the words, for the lobby. */
  title: v.optional(name),
});

export const CreateSchema = v.object({
  token,
  rules: RulesSchema,
  entries: v.pipe(
    v.array(
      v.object({ text: cleaned(MAX_INPUT_UNITS), clue: v.optional(cleaned(MAX_CLUE_LENGTH)) }),
    ),
    v.maxLength(MAX_ROOM_ENTRIES),
  ),
});

/** With no name it only returns to a seat. */
export const EnterSchema = v.object({
  code: v.pipe(v.string(), v.maxLength(20)),
  token,
  name: v.optional(name),
});

/** `round` says which round was on the sender's screen, so that a late command can't touch the next. */
const CommandSchema = v.variant('kind', [
  v.object({
    kind: v.literal('guess'),
    round: serial,
    text: input,
    spaces: v.pipe(v.array(v.number()), v.maxLength(1000)),
  }),
  v.object({ kind: v.picklist(['solve', 'secret']), round: serial, text: input }),
  v.object({ kind: v.picklist(['next', 'skip', 'finish', 'rematch']), round: serial }),
  v.object({ kind: v.literal('lock'), locked: v.boolean() }),
  v.object({ kind: v.literal('rename'), player: serial, name }),
  v.object({ kind: v.literal('remove'), player: serial }),
  v.object({ kind: v.literal('allow'), name }),
]);

/** A command counts once for each id. */
export const SendSchema = v.object({
  id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(40)),
  command: CommandSchema,
});

export type RoomRules = v.InferOutput<typeof RulesSchema>;
export type NewRoom = v.InferOutput<typeof CreateSchema>;
export type Command = v.InferOutput<typeof CommandSchema>;
export type Phase = 'lobby' | 'setting' | 'playing' | 'result' | 'finished';
export type Fault = keyof typeof ROOM_FAULTS;

export interface Standing {
  readonly id: number;
  readonly name: string;
  readonly here: boolean;
  readonly rank: number;
  readonly solved: number;
  /** These two count the solved rounds only. */
  readonly misses: number;
  readonly ms: number;
  readonly score: number;
  /** In a race, how this round is going. */
  readonly status: View['status'] | null;
  /** The percentage of its blanks that are filled. */
  readonly filled: number;
}

/** The same for everyone in the room. `version` rises with every stored change. */
export interface Overview {
  readonly version: number;
  readonly standings: readonly Standing[];
}

export interface Outcome {
  /** `absent` is with no guess made. Whoever set the secret `stumped` the others, or only `set` it. */
  readonly result: 'solved' | 'lost' | 'unfinished' | 'absent' | 'stumped' | 'set';
  readonly misses: number;
  readonly ms: number;
  readonly score: number;
}

export interface PlayedRound {
  readonly secret: string;
  /** By the player's id. */
  readonly outcomes: Readonly<Record<number, Outcome>>;
}

export interface Results {
  readonly rounds: readonly PlayedRound[];
  readonly standings: readonly Standing[];
}

/** What one player, or the host, is shown. */
export interface Seat {
  readonly version: number;
  /** Null for the host. */
  readonly you: number | null;
  readonly rules: RoomRules;
  readonly locked: boolean;
  readonly phase: Phase;
  /** Rises through rematches too. */
  readonly round: number;
  readonly roundInMatch: number;
  readonly turn: number | null;
  readonly setter: number | null;
  /** Milliseconds from when this was sent, for the round and for the turn. */
  readonly timeLeft: number | null;
  readonly turnTimeLeft: number | null;
  /** What ended a round that was not played out. */
  readonly cutShortBy: 'time' | 'host' | null;
  readonly view: View | null;
  readonly clue: string | null;
  /** Who made the last guess on a shared board. */
  readonly lastBy: number | null;
  /** For the host, from the end of a match until the next one starts. */
  readonly results: Results | null;
  /** For a player, once the match has finished: the words that they didn't solve. */
  readonly missed: readonly Entry[];
}

export type Reply =
  | { readonly ok: true; readonly code?: string; readonly seat?: Seat }
  | { readonly ok: false; readonly fault: Fault; readonly message: string };

export const refuse = (fault: Fault, message = ROOM_FAULTS[fault]): Reply => ({
  ok: false,
  fault,
  message,
});

/** A room's code, however it was typed. */
export const readCode = (typed: string): string => typed.toUpperCase().replace(/[^A-Z]/g, '');
