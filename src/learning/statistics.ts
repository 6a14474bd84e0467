import { GAMES, type Game, RULES } from '../engine/rules.js';
import { dateIn } from './daily.js';
import { formatIn, type RoundRecord } from './record.js';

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

/**
 * Scores can be compared only if they were made by the game's own rules. Records that name no format
 * are from 1.0.0, which counted them all, and a best score is not taken away.
 */
const mayBeBest = ({ format, game, missesAllowed, strictAccents }: RoundRecord): boolean =>
  !format || (missesAllowed === RULES[game].misses && !strictAccents);

export function addToStatistics(statistics: Statistics, record: RoundRecord): void {
  const { won, misses, score, hinted } = record;
  const game = dateIn(record) ? statistics.daily : statistics.games[record.game];
  for (const counts of [statistics, game]) {
    counts.played++;
    if (won) counts.won++;
  }
  game.winRate = game.won / game.played;
  if (hinted) game.hinted++;
  if (won) {
    while (game.winsByMisses.length <= misses) game.winsByMisses.push(0);
    game.winsByMisses[misses] = (game.winsByMisses[misses] ?? 0) + 1;
  }

  // In practice the player has seen the answer, so it sets no records.
  if (formatIn(record).repeatsLost) return;
  game.currentStreak = won ? game.currentStreak + 1 : 0;
  game.bestStreak = Math.max(game.bestStreak, game.currentStreak);
  if (score !== undefined && mayBeBest(record))
    game.bestScore = Math.max(game.bestScore ?? 0, score);
}
