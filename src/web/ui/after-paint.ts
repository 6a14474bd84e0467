/** A tap is answered first. Whatever only adorns the answer follows in the next frame. */
import { useEffect, useState } from 'preact/hooks';

/** The value as it was at the last paint. */
export function useAfterPaint<Value>(value: Value): Value {
  const [painted, setPainted] = useState(value);
  useEffect(() => setPainted(value), [value]);
  return painted;
}
