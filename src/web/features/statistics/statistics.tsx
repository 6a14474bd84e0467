import { percent } from '../../../i18n/intl.js';
import { homeText } from '../../../i18n/text/home.js';
import { statisticsText } from '../../../i18n/text/statistics.js';
import { dateOf } from '../../../learning/daily.js';
import type { GameStatistics } from '../../../learning/statistics.js';
import { barsOf, playedIn, statisticsOn } from '../../../present/statistics.js';
import { loadProgress } from '../../storage/progress.js';
import { useStored } from '../../storage/use-stored.js';
import { Notice, Page } from '../../ui/page.js';
import '../../styles/charts.css';

export function Feature() {
  const { value: progress } = useStored(loadProgress);
  if (!progress) return null;
  const games = playedIn(statisticsOn(dateOf(new Date()), progress));
  if (games.length === 0) {
    return (
      <Notice title={statisticsText.title()} text={statisticsText.noRounds()}>
        <a class="button primary" href="#/journey">
          {homeText.play()}
        </a>
      </Notice>
    );
  }
  return (
    <Page title={statisticsText.title()}>
      {games.map((game) => (
        <GameCard key={game.title} {...game} />
      ))}
    </Page>
  );
}

function GameCard(game: GameStatistics & { title: string }) {
  const { title, played, hinted, winRate, currentStreak, bestStreak, bestScore } = game;
  const figures = [
    [statisticsText.played(), played],
    [statisticsText.won(), percent(winRate)],
    [statisticsText.streak(), currentStreak],
    [statisticsText.bestStreak(), bestStreak],
    ...(bestScore === null ? [] : [[statisticsText.bestScore(), bestScore]]),
  ];
  const bars = barsOf(game);
  const longest = Math.max(...bars.map(({ rounds }) => rounds));
  return (
    <section class="card">
      <h2>{title}</h2>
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
          {bars.map(({ name, rounds }) => (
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
