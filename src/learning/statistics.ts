import { GAMES, type Game } from '../engine/rules.js';

export interface GameStatistics {
  played: number;
  won: number;
  /** Rounds in which a hint was taken. */
  hinted: number;
  /** From 0 to 1. */
  winRate: number;
  currentStreak: number;
  bestStreak: number;
  bestScore: number | null;
  /** How many rounds were won with no miss, with one miss, and so on. */
  readonly winsByMisses: number[];
}

export interface Statistics {
  played: number;
  won: number;
  readonly games: Readonly<Record<Game, GameStatistics>>;
  /** Its streaks are of days, so they are found from those when they are shown. */
  readonly daily: GameStatistics;
}

export function noStatistics(): Statistics {
  const zeros = { played: 0, won: 0, hinted: 0, winRate: 0, currentStreak: 0, bestStreak: 0 };
  const none = (): GameStatistics => ({ ...zeros, bestScore: null, winsByMisses: [] });
  const games = Object.fromEntries(GAMES.map((game) => [game, none()]));
  return { played: 0, won: 0, games: games as Statistics['games'], daily: none() };
}
