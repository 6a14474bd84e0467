import { useLayoutEffect, useState } from 'preact/hooks';

const DOUBLE_TAP_MS = 400;

/** False just after `phase` changes, when a double tap would land on whatever has appeared. */
export function useSettled(phase: string): boolean {
  const [settled, setSettled] = useState('');
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSettled(phase), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [phase]);
  return settled === phase;
}
