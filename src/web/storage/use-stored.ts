import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { watchDevice } from './device.js';

/**
 * Something stored, loaded again whenever another tab changes anything and whenever this one is
 * shown again. It is undefined until it has loaded. `show` is for a change that this page has stored.
 */
export function useStored<Value>(load: () => Promise<Value>) {
  const [value, setValue] = useState<Value | undefined>(undefined);
  const shown = useRef(0);

  async function reload(): Promise<void> {
    const before = shown.current;
    const loaded = await load();
    // What was read may be from before the page's own change.
    if (before === shown.current) setValue(loaded);
    else await reload();
  }

  function show(changed: Value): void {
    shown.current++;
    setValue(changed);
  }

  useLayoutEffect(() => {
    reload();
    return watchDevice(reload);
  }, []);
  return { value, show, reload };
}
