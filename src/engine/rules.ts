/** The games, as data. Other code reads these fields and never asks which game it is. */

export const GAMES = ['duel', 'solo', 'spaces', 'evil', 'spell'] as const;
export type Game = (typeof GAMES)[number];

export interface Rules {
  /** Who supplies the secret. */
  readonly secretFrom: 'player' | 'deck';
  readonly hidesDigits: boolean;
  /** Whether a guess names the spaces to check, rather than checking them all. */
  readonly positional: boolean;
  /** Whether the guesser is told the secret, and each guess checks only its first blank. */
  readonly inOrder: boolean;
  /** The misses allowed, unless a player chooses. */
  readonly misses: number;
  readonly repeatedMissCosts: boolean;
  readonly scored: boolean;
  /** Whether a run has only as many rounds as the deck has secrets. */
  readonly endsWithDeck: boolean;
  /** Whether the host may change the secret for one that agrees with its answers so far. */
  readonly secretChanges: boolean;
}

const CLASSIC = {
  positional: false,
  inOrder: false,
  repeatedMissCosts: false,
  scored: false,
  endsWithDeck: false,
  secretChanges: false,
};

export const RULES: Readonly<Record<Game, Rules>> = {
  duel: { ...CLASSIC, secretFrom: 'player', hidesDigits: false, misses: 8 },
  solo: { ...CLASSIC, secretFrom: 'deck', hidesDigits: true, misses: 8 },
  spaces: {
    secretFrom: 'deck',
    hidesDigits: false,
    positional: true,
    inOrder: false,
    misses: 20,
    repeatedMissCosts: true,
    scored: true,
    endsWithDeck: true,
    secretChanges: false,
  },
  evil: { ...CLASSIC, secretFrom: 'deck', hidesDigits: false, misses: 8, secretChanges: true },
  spell: { ...CLASSIC, secretFrom: 'deck', hidesDigits: false, misses: 6, inOrder: true },
};

export const MAX_MISSES = 99;
export const MAX_SECRET_LENGTH = 200;
export const MAX_CLUE_LENGTH = 1000;

/** Room for 200 of the longest emoji. Longer input is refused without being read. */
export const MAX_INPUT_UNITS = 4000;

export const isGame = (name: string): name is Game => Object.hasOwn(RULES, name);

export const isAllowedMisses = (misses: number): boolean =>
  Number.isInteger(misses) && misses >= 1 && misses <= MAX_MISSES;

export const scoreOf = (missesLeft: number, spacesAllowed: number): number =>
  Math.floor((missesLeft * 10) / spacesAllowed);
