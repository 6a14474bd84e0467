/** A match's state. It is never stored: its settings, seats and actions are, and step.ts replays them. */
import type { Round } from '../engine/round.js';
import type { Card } from './actions.js';
import { formatOf } from './formats.js';
import type { Settings } from './settings.js';

/** What the match is waiting for. The four before `result` belong to reverse. */
export type Phase =
  | 'lobby'
  | 'dealing'
  | 'setting'
  | 'choosing-misses'
  | 'choosing-spaces'
  | 'playing'
  | 'describing'
  | 'thinking'
  | 'answering'
  | 'revealing'
  | 'result'
  | 'finished';

export interface Tally {
  /** Rounds in which the seat made a guess or set the secret. */
  readonly credited: number;
  readonly won: number;
  readonly misses: number;
  readonly ms: number;
  readonly score: number;
  /** Rounds with a hint. */
  readonly hinted: number;
}

export const NO_TALLY: Tally = { credited: 0, won: 0, misses: 0, ms: 0, score: 0, hinted: 0 };

/** The place of one player or team. */
export interface Seat {
  readonly id: number;
  /** Empty where nobody was asked for one. */
  readonly name: string;
  readonly here: boolean;
  /** Joined during the round, so the name could be its secret. */
  readonly isVeiled: boolean;
  /** Whether it has set a secret in this match. */
  readonly hasSet: boolean;
  /** The sum of its outcomes in `played`, kept so that a long match costs no more than a short one. */
  readonly tally: Tally;
}

/** What one seat has done in the current round. */
export interface Part {
  /** Where each has a board, once it differs from the one that they all start with. */
  readonly board?: Round;
  /** The percentage of that board that is filled. */
  readonly filled?: number;
  readonly endedAt?: number;
  readonly hasGuessed?: boolean;
  readonly misses?: number;
  readonly hinted?: boolean;
  readonly clueShown?: boolean;
}

export interface CurrentRound {
  readonly card: Card;
  readonly startedAt: number;
  /** Everyone's board, or the one that each starts from. */
  readonly board: Round;
  readonly clueShown: boolean;
  readonly parts: Readonly<Record<number, Part>>;
  /** Who made the last guess on a shared board. */
  readonly lastBy: number | null;
  readonly cutShortBy: 'time' | 'host' | null;
}

export interface Outcome {
  /**
   * `beaten` is by another seat that finished the shared board, and `absent` is with no guess made.
   * Whoever set the secret `stumped` the others, or only `set` it.
   */
  readonly result: 'solved' | 'lost' | 'beaten' | 'unfinished' | 'absent' | 'stumped' | 'set';
  readonly misses: number;
  readonly ms: number;
  readonly score: number;
  readonly hinted: boolean;
}

export interface PlayedRound {
  readonly card: Card;
  /** By the seat's id. */
  readonly outcomes: Readonly<Record<number, Outcome>>;
}

export interface Answer {
  readonly key: string;
  /** Counting letters from 1. Empty for a miss. */
  readonly places: readonly number[];
}

/** All that is known of a secret that is in a player's head. */
export interface Interview {
  /** The length of each word. */
  readonly shape: readonly number[];
  readonly answers: readonly Answer[];
  /** The key that the computer is asking about. */
  readonly asked: string;
  /** What the player says that their word was. */
  readonly revealed: string | null;
}

export interface Match {
  readonly settings: Settings;
  readonly seats: readonly Seat[];
  readonly phase: Phase;
  /** Rises with every round, through rematches too. */
  readonly roundId: number;
  /** In the lobby of a rematch, those of the last match. */
  readonly played: readonly PlayedRound[];
  readonly current: CurrentRound | null;
  readonly interview: Interview | null;
  readonly setter: number | null;
  /** The last seat to lose its turn as this round's setter. */
  readonly passedOver: { readonly seat: number; readonly by: 'time' | 'host' } | null;
  /** Who had the round's first turn. */
  readonly opener: number | null;
  readonly turn: number | null;
  readonly turnStartedAt: number;
  /** How it stood before the round's last move, if that can be taken back. */
  readonly before?: Match | undefined;
}

/** A lobby with no seats. */
export const emptyMatch = (settings: Settings): Match => ({
  settings,
  seats: [],
  phase: 'lobby',
  roundId: 0,
  played: [],
  current: null,
  interview: null,
  setter: null,
  passedOver: null,
  opener: null,
  turn: null,
  turnStartedAt: 0,
});

export const partOf = ({ parts }: CurrentRound, seat: number | null): Part =>
  (seat !== null && parts[seat]) || {};

export const boardOf = (current: CurrentRound, seat: number | null): Round =>
  partOf(current, seat).board ?? current.board;

/** Whose hands a single device is in. */
export function activeSeat({ phase, setter, turn, seats }: Match): number | null {
  if (phase === 'setting' || phase === 'choosing-misses') return setter;
  return turn ?? seats[0]?.id ?? null;
}

/** Null if the players decide. */
export function roundsPlanned(match: Match): number | null {
  const { settings, played, seats, phase, setter } = match;
  if (settings.eachSetsOne) {
    const toSet = seats.filter(({ id, here, hasSet }) => !hasSet && (here || id === setter));
    return phase === 'lobby' ? seats.length : played.length + toSet.length;
  }
  const lost = formatOf(match).repeatsLost ? played.length - (seats[0]?.tally.won ?? 0) : 0;
  return settings.rounds === undefined ? null : settings.rounds + lost;
}
