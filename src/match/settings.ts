/** How a match is played. Links, lists, rooms and preferences all take their fields from here. */
import * as v from 'valibot';
import { GAMES, MAX_MISSES, MAX_SECRET_LENGTH } from '../engine/rules.js';
import { isLanguage } from '../languages/alphabets.js';
import { FORMATS, type FormatName } from './formats.js';
import { cleaned, flag, whole } from './schemas.js';
import { THEMES } from './themes.js';

export const SettingsSchema = v.object({
  format: v.picklist(Object.keys(FORMATS) as FormatName[]),
  game: v.picklist(GAMES),
  lang: v.pipe(v.string(), v.check(isLanguage)),
  strictAccents: flag,
  /** Unset for the game's own number. */
  misses: v.optional(whole(1, MAX_MISSES)),
  /** Whether whoever sets a secret is asked for the misses too. */
  asksMisses: flag,
  /** Unset, the players are asked in every round. */
  spacesAllowed: v.optional(whole(1, MAX_SECRET_LENGTH)),
  /** Unset for as many as the players like. */
  rounds: v.optional(whole(1)),
  /** Time limits, for a round and for a turn. */
  seconds: v.optional(whole(1, 3600)),
  turnSeconds: v.optional(whole(1, 3600)),
  /** How long a setter who is away is waited for. */
  setterSeconds: v.optional(whole(1, 3600)),
  /** A duel has a round for each seat, in place of `rounds`. */
  eachSetsOne: flag,
  /** Passes the turn after a hit too, and between rounds. Rooms stored in format 1 play so. */
  alwaysPasses: flag,
  /** Holds back a new name only in a race that has been solved, as those rooms do too. */
  showsNewNames: flag,
  /** Set in a match that release 1.0.0 stored. */
  letterRules: v.optional(v.literal(1)),
  /** Whether `back` takes back a move, as on a whiteboard. */
  undoable: flag,
  /** On unless this is false. */
  hints: flag,
  /** No secret in the deck has a digit, so no key for one is offered. */
  noDigits: flag,
  /** Shows each dealt secret from the start. */
  testingMode: flag,
  theme: v.optional(v.picklist(THEMES)),
  /** Names the words. */
  title: v.optional(cleaned(200)),
});

export type Settings = Readonly<v.InferOutput<typeof SettingsSchema>>;
