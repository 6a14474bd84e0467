/** Everything that can be done to a match. The schemas check what comes from a store or a socket. */
import * as v from 'valibot';
import {
  MAX_CLUE_LENGTH,
  MAX_INPUT_UNITS,
  MAX_MISSES,
  MAX_SECRET_LENGTH,
} from '../engine/rules.js';
import { cleaned, flag, limited, listOf, whole } from './schemas.js';

/** One unit over the limit gets through, so that the engine refuses it in its own words. */
const text = limited(MAX_INPUT_UNITS + 1);
const numbers = v.pipe(listOf(v.number(), 1000), v.readonly());
const name = cleaned(200);

/** A secret as it is dealt. */
export const CardSchema = v.object({
  text,
  clue: v.optional(limited(MAX_CLUE_LENGTH)),
  /** Letter rules of its own, in a deck that mixes them. */
  lang: v.optional(v.string()),
  strictAccents: flag,
  /** Its own misses, unless the players have chosen a number. */
  misses: v.optional(whole(1, MAX_MISSES)),
  /** The pack or list that it came from, and how often that had been used up. */
  deck: v.optional(v.string()),
  pass: v.optional(whole()),
});

const HintSchema = v.object({
  key: cleaned(20),
  spaces: v.pipe(listOf(whole(), MAX_SECRET_LENGTH), v.readonly()),
  chance: v.number(),
  fitting: whole(),
  hits: whole(),
});

const kind = <const Kinds extends readonly string[]>(...kinds: Kinds) => v.picklist(kinds);

/** What a seat does in a round. */
export const SEAT_ACTIONS = {
  guess: v.object({ kind: kind('guess'), text, spaces: v.optional(numbers) }),
  text: v.object({ kind: kind('solve', 'secret'), text }),
  clue: v.object({ kind: kind('clue') }),
  hint: v.object({ kind: kind('hint'), hint: v.nullable(HintSchema) }),
};

/** What the host does. On one device, the players are their own host. */
export const HOST_ACTIONS = {
  moveOn: v.object({ kind: kind('next', 'skip', 'finish', 'rematch') }),
  rename: v.object({ kind: kind('rename'), player: whole(), name }),
  remove: v.object({ kind: kind('remove'), player: whole() }),
};

export const ActionSchema = v.variant('kind', [
  ...Object.values(SEAT_ACTIONS),
  ...Object.values(HOST_ACTIONS),
  // Setting a round up: the misses or the spaces allowed, and taking back the last choice.
  v.object({ kind: kind('choose'), number: v.number() }),
  v.object({ kind: kind('back') }),
  // On one device, a team gives up its turn or runs out of time.
  v.object({ kind: kind('pass') }),
  // Reverse: the length of each word, where the computer's letter is, and at last the word.
  v.object({ kind: kind('shape', 'places'), numbers }),
  v.object({ kind: kind('reveal'), text }),
  // The world outside: people coming and going, the deck, the computer and the clock.
  v.object({ kind: kind('join', 'restore'), player: whole(), name }),
  v.object({ kind: kind('presence'), player: whole(), here: v.boolean() }),
  v.object({ kind: kind('deal'), card: CardSchema }),
  v.object({ kind: kind('swap'), text }),
  v.object({ kind: kind('ask'), key: v.nullable(v.string()) }),
  v.object({ kind: kind('time') }),
]);

export type Card = Readonly<v.InferOutput<typeof CardSchema>>;

export type Action = Readonly<v.InferOutput<typeof ActionSchema>> & {
  /** Who acts. Unset, it is whoever the match is waiting for, and null is the shared screen. */
  readonly seat?: number | null | undefined;
  /** In milliseconds. Only time limits and ties need it. */
  readonly at?: number | undefined;
};
