/** What both a player's screen and the projector show. */
import { useLayoutEffect, useState } from 'preact/hooks';
import { ROOM_FAULTS, ROOM_TEXT } from '../../messages/rooms.js';
import { ROUND_TEXT } from '../../messages/web.js';
import type { RoomState } from '../../play/rooms/client.js';
import type { Seat, Standing } from '../../play/rooms/protocol.js';

export const LinkStatus = ({ state: { link } }: { state: RoomState }) => (
  <p class="warning link-status" role="alert">
    {link === 'connecting'
      ? ROOM_TEXT.connecting
      : link === 'retrying'
        ? ROOM_FAULTS['store-down']
        : ''}
  </p>
);

const TICK_MS = 250;

/** The round, and a clock that counts down from what the server last said. */
export function Progress({ seat }: { seat: Seat }) {
  const [left, setLeft] = useState(seat.timeLeft);
  useLayoutEffect(() => {
    const { timeLeft } = seat;
    setLeft(timeLeft);
    if (timeLeft === null) return undefined;
    const end = Date.now() + timeLeft;
    const timer = setInterval(
      () => setLeft(Math.ceil(Math.max(0, end - Date.now()) / 1000) * 1000),
      TICK_MS,
    );
    return () => clearInterval(timer);
  }, [seat]);
  return (
    <span class="progress">
      {left !== null && (
        <b role="timer" aria-label={ROOM_TEXT.timer}>
          {ROOM_TEXT.timeLeft(left)}
        </b>
      )}
      {seat.roundInMatch > 0 && (
        <span class="quiet">{ROUND_TEXT.progress(seat.roundInMatch, seat.rules.rounds)}</span>
      )}
    </span>
  );
}

const FEW = 10;

export function Leaderboard({ standings, seat }: { standings: readonly Standing[]; seat: Seat }) {
  const isLive = seat.phase === 'playing';
  return (
    <ol
      class={standings.length > FEW ? 'leaderboard' : 'leaderboard few'}
      aria-label={ROOM_TEXT.standings}
    >
      {standings.map(({ id, name, here, rank, solved, misses, status, filled }) => (
        <li
          key={id}
          class={id === seat.you || (isLive && id === seat.turn) ? 'marked' : ''}
          style={{ '--share': String(isLive ? filled / 100 : 0) }}
        >
          {seat.phase !== 'lobby' && <span class="rank">{rank}</span>}
          <b dir="auto">{name}</b>
          <span class="quiet">
            {[
              here ? '' : ROOM_TEXT.away,
              isLive && status === 'lost' ? ROOM_TEXT.out : '',
              solved > 0 ? ROOM_TEXT.tally(solved, misses) : '',
            ]
              .filter(Boolean)
              .join(' · ')}
          </span>
        </li>
      ))}
    </ol>
  );
}
