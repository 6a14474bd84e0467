import { GAMES, type Game } from '../../../engine/rules.js';
import { percent } from '../../../i18n/intl.js';
import { gameText } from '../../../i18n/text/game.js';
import { homeText } from '../../../i18n/text/home.js';
import { statisticsText } from '../../../i18n/text/statistics.js';
import type { GameStatistics } from '../../../learning/statistics.js';
import { loadProgress } from '../../storage/progress.js';
import { useStored } from '../../storage/use-stored.js';
import { Notice, Page } from '../../ui/page.js';
import '../../styles/charts.css';

export function Feature() {
  const { value: progress } = useStored(loadProgress);
  if (!progress) return null;
  const { played, games } = progress.statistics;
  if (played === 0) {
    return (
      <Notice title={statisticsText.title()} text={statisticsText.noRounds()}>
        <a class="button primary" href="#/solo">
          {homeText.play()}
        </a>
      </Notice>
    );
  }
  return (
    <Page title={statisticsText.title()}>
      {GAMES.filter((game) => games[game].played > 0).map((game) => (
        <GameCard key={game} game={game} {...games[game]} />
      ))}
    </Page>
  );
}

function GameCard({
  game,
  played,
  won,
  hinted,
  winRate,
  currentStreak,
  bestStreak,
  bestScore,
  winsByMisses,
}: GameStatistics & { game: Game }) {
  const figures = [
    [statisticsText.played(), played],
    [statisticsText.won(), percent(winRate)],
    [statisticsText.streak(), currentStreak],
    [statisticsText.bestStreak(), bestStreak],
    ...(bestScore === null ? [] : [[statisticsText.bestScore(), bestScore]]),
  ];
  const bars = [
    ...winsByMisses.map((rounds, misses) => [statisticsText.bar({ misses }), rounds] as const),
    [statisticsText.lost(), played - won] as const,
  ];
  const longest = Math.max(...bars.map(([, rounds]) => rounds));
  return (
    <section class="card">
      <h2>{gameText.title({ game })}</h2>
      <dl class="figures">
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {hinted > 0 && <p class="quiet">{statisticsText.hinted({ rounds: hinted })}</p>}
      <table class="chart">
        <caption>{statisticsText.chart()}</caption>
        <tbody>
          {bars.map(([name, rounds]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>
                <span class="bar-fill" style={{ '--share': String(rounds / longest) }} /> {rounds}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
