/** A tap is answered first. Whatever only adorns the answer follows a moment later. */
import { useLayoutEffect, useState } from 'preact/hooks';

/** Two frames, so that a slow device has finished the first. */
const DELAY_MS = 32;

export function afterPaint(adorn: () => void): void {
  requestAnimationFrame(() => setTimeout(adorn, DELAY_MS));
}

/** The value as it was at the last paint. */
export function useAfterPaint<Value>(value: Value): Value {
  const [painted, setPainted] = useState(value);
  useLayoutEffect(() => afterPaint(() => setPainted(value)), [value]);
  return painted;
}
