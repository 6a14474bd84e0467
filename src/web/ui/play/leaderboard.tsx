import { gameText } from '../../../i18n/text/game.js';
import type { Screen } from '../../../present/screen.js';
import type { StandingRow } from '../../../present/standings.js';
import '../../styles/leaderboard.css';

const FEW = 8;

function rowsShown({ standings, view: { phase, you } }: Screen): readonly StandingRow[] {
  if (phase === 'lobby') return [...standings].sort((a, b) => a.id - b.id);
  // At the end only the leaders of a class are named, so that nobody is shown as last.
  return phase === 'finished' && standings.length > FEW
    ? standings.filter(({ id, won }, index) => id === you || (index < FEW - 1 && won > 0))
    : standings;
}

export function Leaderboard({ screen, label }: { screen: Screen; label: string }) {
  const { view, format, isLocal } = screen;
  const isLive = view.phase === 'playing';
  const rows = rowsShown(screen);
  return (
    <ol class={rows.length > FEW ? 'leaderboard' : 'leaderboard few'} aria-label={label}>
      {rows.map(({ id, name, here, rank, status, filled, won, tally }) => {
        const hasTally = isLocal || (won > 0 && view.phase !== 'lobby');
        const isMarked = (!isLocal && id === view.you) || (isLive && id === view.turn);
        const remarks = [
          !here && gameText.away(),
          isLive && status === 'lost' && gameText.out(),
          hasTally && tally,
        ];
        return (
          <li
            key={id}
            class={isMarked ? 'marked' : ''}
            style={{ '--share': String(isLive ? filled / 100 : 0) }}
          >
            <b>
              {hasTally && format.wonBy === 'finisher' && <span class="rank">{rank} </span>}
              <bdi>{name}</bdi>
            </b>
            <span class="quiet">{remarks.filter(Boolean).join(' · ')}</span>
          </li>
        );
      })}
    </ol>
  );
}
