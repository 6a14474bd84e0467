import { GAMES } from '../../../engine/rules.js';
import { type GameStatistics, statisticsOf } from '../../../learning/statistics.js';
import { GAME_TEXT } from '../../../messages/games.js';
import { PROGRESS_TEXT } from '../../../messages/progress.js';
import { FILE_TEXT } from '../../../messages/usage.js';
import { openHistory } from '../../files/history.js';
import { Failure } from '../../io/failure.js';
import { print, warn } from '../../io/output.js';
import type { Options } from '../options.js';

const LONGEST_BAR = 30;

export async function run({ json }: Options): Promise<void> {
  const history = await openHistory((_message, code) => {
    throw new Failure(FILE_TEXT.unusable(history.path, FILE_TEXT.systemError(code)));
  });
  const { records, damaged, newer } = history.readAll();
  if (damaged > 0) warn(PROGRESS_TEXT.damaged(damaged, history.path));
  if (newer > 0) warn(PROGRESS_TEXT.newer(newer));

  const statistics = statisticsOf(records);
  const played = GAMES.filter((game) => statistics.games[game].played > 0);
  const report = played.flatMap((game) => [
    '',
    GAME_TEXT[game].title,
    ...gameLines(statistics.games[game]),
  ]);
  if (json) print([JSON.stringify(statistics)]);
  else print(played.length > 0 ? report.slice(1) : [PROGRESS_TEXT.noRounds]);
}

function gameLines({
  played,
  won,
  hinted,
  currentStreak,
  bestStreak,
  bestScore,
  winsByMisses,
}: GameStatistics): string[] {
  const bars = [...winsByMisses.entries(), [PROGRESS_TEXT.lost, played - won] as const];
  const scale = Math.min(1, LONGEST_BAR / Math.max(...bars.map(([, rounds]) => rounds)));
  return [
    PROGRESS_TEXT.record(played, won),
    PROGRESS_TEXT.streaks(currentStreak, bestStreak),
    ...(hinted > 0 ? [PROGRESS_TEXT.hinted(hinted)] : []),
    ...(bestScore === null ? [] : [PROGRESS_TEXT.bestScore(bestScore)]),
    PROGRESS_TEXT.chart,
    ...bars.map(
      ([label, rounds]) =>
        `${String(label).padStart(4)} |${'#'.repeat(Math.ceil(rounds * scale))} ${rounds}`,
    ),
  ].map((line) => `  ${line}`);
}
