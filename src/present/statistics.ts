/** A player's figures, as the terminal and the browser both show them. */
import { GAMES } from '../engine/rules.js';
import { gameText } from '../i18n/text/game.js';
import { statisticsText } from '../i18n/text/statistics.js';
import { bestDailyStreak, dailyStreak } from '../learning/daily.js';
import type { Progress } from '../learning/progress.js';
import type { GameStatistics, Statistics } from '../learning/statistics.js';

export const statisticsOn = (today: string, { statistics, days }: Progress): Statistics => ({
  ...statistics,
  daily: {
    ...statistics.daily,
    currentStreak: dailyStreak(days, today),
    bestStreak: bestDailyStreak(days),
  },
});

/** Each game that has been played, under its title. */
export const playedIn = ({ games, daily }: Statistics): (GameStatistics & { title: string })[] =>
  [
    ...GAMES.map((game) => ({ ...games[game], title: gameText.title({ game }) })),
    { ...daily, title: gameText.dailyTitle() },
  ].filter(({ played }) => played > 0);

/** Where each bar starts. They widen, so that one long round doesn't draw a row for every miss. */
const BANDS = [0, 1, 2, 3, 5, 8, 13];

export function barsOf({ winsByMisses, played, won }: GameStatistics) {
  const wins = BANDS.filter((from) => from < winsByMisses.length).map((from, band) => {
    const counts = winsByMisses.slice(from, BANDS[band + 1]);
    const to = from + counts.length - 1;
    return {
      name: to > from ? statisticsText.band({ from, to }) : statisticsText.bar({ misses: from }),
      rounds: counts.reduce((sum, rounds) => sum + rounds, 0),
    };
  });
  return [...wins, { name: statisticsText.lost(), rounds: played - won }];
}
