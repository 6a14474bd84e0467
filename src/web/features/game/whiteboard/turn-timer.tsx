import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { roomText } from '../../../../i18n/text/room.js';
import type { PlayProps } from '../../../ui/play/use-screen.js';

interface Props extends PlayProps {
  readonly seconds: number;
  readonly isPaused: boolean;
  pause(): void;
}

/** Passes the turn when its time is up. It waits while an answer is typed, or the board is hidden. */
export function TurnTimer({
  screen: { view, board, ask, standings },
  send,
  seconds,
  isPaused,
  pause,
}: Props) {
  const [left, setLeft] = useState(seconds);
  const timeOuts = useRef(0);
  const guesses = board?.turns.length;
  useLayoutEffect(() => setLeft(seconds), [view.turn, guesses]);
  useLayoutEffect(() => {
    timeOuts.current = 0;
  }, [guesses, isPaused]);

  useLayoutEffect(() => {
    if (isPaused || ask === 'solution') return undefined;
    const timer = setInterval(() => {
      if (document.hidden || document.querySelector('dialog[open]')) return;
      setLeft(left - 1);
      if (left !== 1) return;
      send({ kind: 'pass' });
      // If no team has played, the class has gone.
      if (++timeOuts.current >= standings.length) pause();
    }, 1000);
    return () => clearInterval(timer);
  }, [left, isPaused, ask]);

  return (
    <b
      class={isPaused ? 'turn-timer paused' : 'turn-timer'}
      role="timer"
      aria-label={roomText.timer()}
    >
      {left}
    </b>
  );
}
