import { useLayoutEffect, useState } from 'preact/hooks';
import { preferences, savePreferences } from '../storage/preferences.js';
import { onTrouble, type Trouble } from '../storage/troubles.js';
import { lazy } from './lazy.js';

const TroubleNotice = lazy(async () => (await import('./trouble-notice.js')).TroubleNotice);

/** Names whatever is wrong with the stored data, until the player has read it. */
export function TroubleBanner() {
  const [troubles, setTroubles] = useState<readonly Trouble[]>([]);
  const [dismissed, setDismissed] = useState(preferences().dismissed ?? '');
  useLayoutEffect(() => onTrouble(setTroubles), []);
  if (troubles.every((trouble) => dismissed.includes(trouble))) return null;

  function dismiss(): void {
    setDismissed(troubles.join());
    // That saving fails is news on every visit.
    savePreferences({ dismissed: troubles.filter((trouble) => trouble !== 'not-saved').join() });
  }

  return <TroubleNotice troubles={troubles} dismiss={dismiss} />;
}
