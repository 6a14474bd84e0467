/** The ways to play a match, as data. Other code reads these fields and never asks which it is. */

export interface Format {
  /** `setter` is each seat in turn, and `head` a player who tells nobody. */
  readonly secretFrom: 'deck' | 'setter' | 'head';
  /** Seats take turns on a shared board. */
  readonly boards: 'shared' | 'each';
  /** Who wins a round that is solved. */
  readonly wonBy: 'finisher' | 'everyone';
  readonly minSeats: number;
  readonly maxSeats: number;
  /** Whether a word that is lost comes again, until it is won. */
  readonly repeatsLost: boolean;
  /** Whether it ends with standings. If so, its rounds are not one player's own. */
  readonly hasStandings: boolean;
  /** Whether it comes once a day, with a first result that stands. */
  readonly isDaily: boolean;
  /** Whether it is an earlier day's puzzle, which leaves the streak alone. */
  readonly isLate: boolean;
  /** Whether its words are chosen to suit the player. Their clues show from the start. */
  readonly isAdaptive: boolean;
  /** Whether it is for a player who can't read yet, and so is told each word. */
  readonly readsAloud: boolean;
  /** Whether, in a room, each seat has a match of its own and moves it on. */
  readonly isSelfPaced?: boolean;
}

const ALONE: Format = {
  secretFrom: 'deck',
  boards: 'shared',
  wonBy: 'finisher',
  minSeats: 1,
  maxSeats: 1,
  repeatsLost: false,
  hasStandings: false,
  isDaily: false,
  isLate: false,
  isAdaptive: false,
  readsAloud: false,
};

const CLASS = { maxSeats: 100, hasStandings: true };

export const FORMATS = {
  solo: ALONE,
  daily: { ...ALONE, isDaily: true },
  pastDaily: { ...ALONE, isDaily: true, isLate: true },
  journey: { ...ALONE, isAdaptive: true },
  firstWords: { ...ALONE, isAdaptive: true, readsAloud: true },
  practice: { ...ALONE, repeatsLost: true },
  reverse: { ...ALONE, secretFrom: 'head' },
  duel: { ...ALONE, secretFrom: 'setter', minSeats: 2, maxSeats: CLASS.maxSeats },
  teams: { ...ALONE, minSeats: 2, maxSeats: 8, hasStandings: true },
  together: { ...ALONE, ...CLASS, wonBy: 'everyone' },
  race: { ...ALONE, ...CLASS, boards: 'each' },
  homework: { ...ALONE, boards: 'each', maxSeats: 60, isSelfPaced: true },
} as const satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;

export const formatOf = ({ settings }: { settings: { format: FormatName } }): Format =>
  FORMATS[settings.format];
