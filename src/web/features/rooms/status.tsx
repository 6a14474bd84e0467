/** The round and the clocks, on a player's screen and on the projector. */
import { useLayoutEffect, useState } from 'preact/hooks';
import { roomText } from '../../../i18n/text/room.js';
import type { SeatView } from '../../../match/view.js';
import { clock, turnWarning } from '../../../present/room.js';
import type { Screen } from '../../../present/screen.js';

const TICK_MS = 250;

/** Counts down from what the server last said. */
function useCountdown(view: SeatView, limit: 'timeLeft' | 'turnTimeLeft'): number | null {
  const start = view[limit];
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
  }, [view]);
  return left;
}

export function Progress({ screen: { view, progress } }: { screen: Screen }) {
  const left = useCountdown(view, 'timeLeft');
  return (
    <span class="progress">
      {left !== null && (
        <b role="timer" aria-label={roomText.timer()}>
          {clock(left)}
        </b>
      )}
      {view.roundNumber > 0 && view.phase !== 'finished' && <span class="quiet">{progress}</span>}
    </span>
  );
}

export function TurnClock({ view }: { view: SeatView }) {
  const warning = turnWarning(useCountdown(view, 'turnTimeLeft'));
  return warning ? <span role="timer"> {warning}</span> : null;
}
