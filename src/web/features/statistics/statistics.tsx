import { GAMES, type Game } from '../../../engine/rules.js';
import { type GameStatistics, statisticsOf } from '../../../learning/statistics.js';
import { GAME_TEXT } from '../../../messages/games.js';
import { PROGRESS_TEXT } from '../../../messages/progress.js';
import { HOME_TEXT, STATS_TEXT } from '../../../messages/web.js';
import { loadRounds } from '../../storage/rounds.js';
import { Notice, Page } from '../../ui/page.js';

export function Statistics() {
  const { played, games } = statisticsOf(loadRounds());
  if (played === 0) {
    return (
      <Notice title={STATS_TEXT.title} text={PROGRESS_TEXT.noRounds}>
        <a class="button primary" href="#/solo">
          {HOME_TEXT.play}
        </a>
      </Notice>
    );
  }
  return (
    <Page title={STATS_TEXT.title}>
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
    [STATS_TEXT.played, played],
    [STATS_TEXT.won, `${Math.round(winRate * 100)}%`],
    [STATS_TEXT.streak, currentStreak],
    [STATS_TEXT.bestStreak, bestStreak],
    ...(bestScore === null ? [] : [[STATS_TEXT.bestScore, bestScore]]),
  ];
  const bars = [
    ...winsByMisses.map((rounds, misses) => [STATS_TEXT.bar(misses), rounds] as const),
    [STATS_TEXT.lost, played - won] as const,
  ];
  const longest = Math.max(...bars.map(([, rounds]) => rounds));
  return (
    <section class="card">
      <h2>{GAME_TEXT[game].title}</h2>
      <dl class="figures">
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {hinted > 0 && <p class="quiet">{PROGRESS_TEXT.hinted(hinted)}</p>}
      <table class="chart">
        <caption>{PROGRESS_TEXT.chart}</caption>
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
