/** A double tap or a double press must not answer a question that nobody has read. */
import { useLayoutEffect, useState } from 'preact/hooks';

const DOUBLE_MS = 400;

/** False just after `phase` changes, when a second tap would land on whatever has appeared. */
export function useSettled(phase: string): boolean {
  const [settled, setSettled] = useState('');
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSettled(phase), DOUBLE_MS);
    return () => clearTimeout(timer);
  }, [phase]);
  return settled === phase;
}

/** Drops an Enter that is held down, or comes straight after another with nothing done between. */
export function useSingleEnter(): void {
  useLayoutEffect(() => {
    let enteredAt = -Infinity;
    function onEvent(event: Event): void {
      const isEnter = event instanceof KeyboardEvent && event.key === 'Enter';
      if (isEnter && (event.repeat || event.timeStamp - enteredAt < DOUBLE_MS)) {
        event.preventDefault();
        event.stopPropagation();
      }
      enteredAt = isEnter ? event.timeStamp : -Infinity;
    }
    const stop = new AbortController();
    for (const type of ['keydown', 'input', 'pointerdown'])
      addEventListener(type, onEvent, { capture: true, signal: stop.signal });
    return () => stop.abort();
  }, []);
}
