/** The connection, the round and the clocks, on a player's screen and on the projector. */
import { useLayoutEffect, useState } from 'preact/hooks';
import { ROOM_TEXT } from '../../../messages/rooms.js';
import { ROUND_TEXT } from '../../../messages/web.js';
import { type RoomState, troubleOf } from '../../../play/rooms/client.js';
import type { Seat } from '../../../play/rooms/protocol.js';

export const LinkStatus = ({ state }: { state: RoomState }) => (
  <p class="warning link-status" role="alert">
    {troubleOf(state)}
  </p>
);

const TICK_MS = 250;

/** Counts down from what the server last said. */
function useCountdown(seat: Seat, start: number | null): number | null {
  const [left, setLeft] = useState(start);
  useLayoutEffect(() => {
    setLeft(start);
    if (start === null) return undefined;
    const end = Date.now() + start;
    const timer = setInterval(
      () => setLeft(Math.ceil(Math.max(0, end - Date.now()) / 1000) * 1000),
      TICK_MS,
    );
    return () => clearInterval(timer);
  }, [seat]);
  return left;
}

export function Progress({ seat }: { seat: Seat }) {
  const left = useCountdown(seat, seat.timeLeft);
  return (
    <span class="progress">
      {left !== null && (
        <b role="timer" aria-label={ROOM_TEXT.timer}>
          {ROOM_TEXT.timeLeft(left)}
        </b>
      )}
      {seat.roundInMatch > 0 && seat.phase !== 'finished' && (
        <span class="quiet">{ROUND_TEXT.progress(seat.roundInMatch, seat.rules.rounds)}</span>
      )}
    </span>
  );
}

export function TurnClock({ seat }: { seat: Seat }) {
  const warning = ROOM_TEXT.turnEnds(useCountdown(seat, seat.turnTimeLeft));
  return warning ? <span role="timer"> {warning}</span> : null;
}
