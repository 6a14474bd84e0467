import { percent } from '../../../i18n/intl.js';
import { statisticsText } from '../../../i18n/text/statistics.js';
import { progressOf } from '../../../learning/add-up.js';
import { starsIn } from '../../../learning/album.js';
import { dateOf } from '../../../learning/daily.js';
import type { GameStatistics } from '../../../learning/statistics.js';
import { journeyLine } from '../../../present/journey.js';
import { barsOf, playedIn, statisticsOn } from '../../../present/statistics.js';
import { dataFolder } from '../../files/data-folder.js';
import { openHistory } from '../../files/history.js';
import { unreadable } from '../../io/failure.js';
import { print, warn } from '../../io/output.js';
import type { Options } from '../options.js';
import { storedProfile } from './profiles.js';

const LONGEST_BAR = 30;

export async function run({ json, profile }: Options): Promise<void> {
  const folder = profile ? (await storedProfile(profile)).folder : await dataFolder();
  const history = openHistory(folder, (path, code) => {
    throw unreadable(path, code);
  });
  const { records, damaged, newer } = await history.readAll();
  if (damaged > 0) warn(statisticsText.damaged({ lines: damaged, path: history.path }));
  if (newer > 0) warn(statisticsText.newer({ rounds: newer }));

  const progress = progressOf(history.profile, records);
  const statistics = statisticsOn(dateOf(new Date()), progress);
  const stars = starsIn(progress.album);
  if (json) return print([JSON.stringify({ ...statistics, stars })]);
  const report = playedIn(statistics).flatMap((game) => [game.title, ...gameLines(game), '']);
  print(report.length > 0 ? [...report, journeyLine(stars, 'en')] : [statisticsText.noRounds()]);
}

function gameLines(game: GameStatistics): string[] {
  const { played, won, hinted, winRate, currentStreak, bestStreak, bestScore } = game;
  const bars = barsOf(game);
  const scale = Math.min(1, LONGEST_BAR / Math.max(...bars.map(({ rounds }) => rounds)));
  const width = Math.max(...bars.map(({ name }) => name.length));
  return [
    statisticsText.record({ played, won, rate: percent(winRate) }),
    statisticsText.streaks({ current: currentStreak, best: bestStreak }),
    ...(hinted > 0 ? [statisticsText.hinted({ rounds: hinted })] : []),
    ...(bestScore === null ? [] : [statisticsText.bestScoreLine({ score: bestScore })]),
    statisticsText.chart(),
    ...bars.map(
      ({ name, rounds }) =>
        `${name.padStart(width)} |${'#'.repeat(Math.ceil(rounds * scale))} ${rounds}`,
    ),
  ].map((line) => `  ${line}`);
}
