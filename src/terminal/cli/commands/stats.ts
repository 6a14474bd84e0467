import { GAMES } from '../../../engine/rules.js';
import { percent } from '../../../i18n/intl.js';
import { gameText } from '../../../i18n/text/game.js';
import { statisticsText } from '../../../i18n/text/statistics.js';
import { progressOf } from '../../../learning/progress.js';
import type { GameStatistics } from '../../../learning/statistics.js';
import { openHistory } from '../../files/history.js';
import { unreadable } from '../../io/failure.js';
import { print, warn } from '../../io/output.js';
import type { Options } from '../options.js';

const LONGEST_BAR = 30;

export async function run({ json }: Options): Promise<void> {
  const history = await openHistory((path, code) => {
    throw unreadable(path, code);
  });
  const { records, damaged, newer } = await history.readAll();
  if (damaged > 0) warn(statisticsText.damaged({ lines: damaged, path: history.path }));
  if (newer > 0) warn(statisticsText.newer({ rounds: newer }));

  const { statistics } = progressOf(history.profile, records);
  const played = GAMES.filter((game) => statistics.games[game].played > 0);
  const report = played.flatMap((game) => [
    '',
    gameText.title({ game }),
    ...gameLines(statistics.games[game]),
  ]);
  if (json) print([JSON.stringify(statistics)]);
  else print(played.length > 0 ? report.slice(1) : [statisticsText.noRounds()]);
}

function gameLines({
  played,
  won,
  hinted,
  winRate,
  currentStreak,
  bestStreak,
  bestScore,
  winsByMisses,
}: GameStatistics): string[] {
  const bars = [...winsByMisses.entries(), [statisticsText.lostRow(), played - won] as const];
  const scale = Math.min(1, LONGEST_BAR / Math.max(...bars.map(([, rounds]) => rounds)));
  return [
    statisticsText.record({ played, won, rate: percent(winRate) }),
    statisticsText.streaks({ current: currentStreak, best: bestStreak }),
    ...(hinted > 0 ? [statisticsText.hinted({ rounds: hinted })] : []),
    ...(bestScore === null ? [] : [statisticsText.bestScoreLine({ score: bestScore })]),
    statisticsText.chart(),
    ...bars.map(
      ([label, rounds]) =>
        `${String(label).padStart(4)} |${'#'.repeat(Math.ceil(rounds * scale))} ${rounds}`,
    ),
  ].map((line) => `  ${line}`);
}
