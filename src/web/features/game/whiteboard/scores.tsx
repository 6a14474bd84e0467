import { RULES } from '../../../../engine/rules.js';
import { gameText } from '../../../../i18n/text/game.js';
import type { Screen } from '../../../../present/screen.js';

/** With more teams than this, a score goes under its name. */
const ROOMY = 5;

/** In the order of play, so that a team always finds itself in the same place. */
export const Scores = ({ screen: { standings, view, game } }: { screen: Screen }) => (
  <ol
    class={standings.length > ROOMY ? 'scores crowded' : 'scores'}
    aria-label={gameText.standings()}
  >
    {standings
      .toSorted((a, b) => a.id - b.id)
      .map(({ id, name, won, score, tally }) => (
        <li key={id} aria-current={view.phase !== 'result' && id === view.turn}>
          <bdi>{name}</bdi>
          <b aria-hidden="true">{RULES[game].scored ? score : won}</b>
          <span class="unseen">{tally}</span>
        </li>
      ))}
  </ol>
);
