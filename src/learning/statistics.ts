import { GAMES, type Game } from '../engine/rules.js';
import type { RoundRecord } from './record.js';

export interface GameStatistics {
  readonly played: number;
  readonly won: number;
  /** Rounds in which a hint was taken. */
  readonly hinted: number;
  /** From 0 to 1. */
  readonly winRate: number;
  readonly currentStreak: number;
  readonly bestStreak: number;
  readonly bestScore: number | null;
  /** How many rounds were won with no miss, with one miss, and so on. */
  readonly winsByMisses: readonly number[];
}

export interface Statistics {
  readonly played: number;
  readonly won: number;
  readonly games: Readonly<Record<Game, GameStatistics>>;
}

/** The records are oldest first. */
export function statisticsOf(records: readonly RoundRecord[]): Statistics {
  const games = GAMES.map((game) => [
    game,
    summarise(records.filter((record) => record.game === game)),
  ]);
  return {
    played: records.length,
    won: records.filter(({ won }) => won).length,
    games: Object.fromEntries(games),
  };
}

function summarise(records: readonly RoundRecord[]): GameStatistics {
  const winsByMisses: number[] = [];
  let [won, currentStreak, bestStreak] = [0, 0, 0];
  let bestScore: number | null = null;
  for (const record of records) {
    currentStreak = record.won ? currentStreak + 1 : 0;
    bestStreak = Math.max(bestStreak, currentStreak);
    if (record.score !== undefined) bestScore = Math.max(bestScore ?? 0, record.score);
    if (!record.won) continue;
    won++;
    winsByMisses[record.misses] = (winsByMisses[record.misses] ?? 0) + 1;
  }
  return {
    played: records.length,
    won,
    hinted: records.filter(({ hinted }) => hinted).length,
    winRate: won / (records.length || 1),
    currentStreak,
    bestStreak,
    bestScore,
    winsByMisses: Array.from(winsByMisses, (rounds) => rounds ?? 0),
  };
}
