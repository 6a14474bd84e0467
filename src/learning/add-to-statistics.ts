import { RULES } from '../engine/rules.js';
import { dateIn } from './daily.js';
import { formatIn, type RoundRecord } from './record.js';
import type { Statistics } from './statistics.js';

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
