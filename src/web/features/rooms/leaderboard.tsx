import { ROOM_TEXT } from '../../../messages/rooms.js';
import type { Seat, Standing } from '../../../play/rooms/protocol.js';

const FEW = 8;

/** At the end only the leaders of a class are named, so that nobody is shown as last. */
const named = (standings: readonly Standing[], { phase, you }: Seat): readonly Standing[] =>
  phase === 'finished' && standings.length > FEW
    ? standings.filter(({ id, solved }, index) => id === you || (index < FEW - 1 && solved > 0))
    : standings;

export function Leaderboard({ standings, seat }: { standings: readonly Standing[]; seat: Seat }) {
  const [isLive, isLobby] = [seat.phase === 'playing', seat.phase === 'lobby'];
  const shown = isLobby ? standings.toSorted((a, b) => a.id - b.id) : named(standings, seat);
  return (
    <ol
      class={shown.length > FEW ? 'leaderboard' : 'leaderboard few'}
      aria-label={ROOM_TEXT.standings}
    >
      {shown.map((standing) => {
        const { id, name, here, rank, status, filled } = standing;
        const isRanked = standing.solved > 0 && !isLobby;
        return (
          <li
            key={id}
            class={id === seat.you || (isLive && id === seat.turn) ? 'marked' : ''}
            style={{ '--share': String(isLive ? filled / 100 : 0) }}
          >
            <b>
              {isRanked && <span class="rank">{rank} </span>}
              <bdi>{name}</bdi>
            </b>
            <span class="quiet">
              {[
                here ? '' : ROOM_TEXT.away,
                isLive && status === 'lost' ? ROOM_TEXT.out : '',
                isRanked ? ROOM_TEXT.tally(standing, seat.rules.mode === 'duel') : '',
              ]
                .filter(Boolean)
                .join(' · ')}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
