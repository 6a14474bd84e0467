import { useLayoutEffect, useState } from 'preact/hooks';
import { listed } from '../../i18n/intl.js';
import { troubleText } from '../../i18n/text/trouble.js';
import { preferences, savePreferences } from '../storage/preferences.js';
import { onTrouble, type Trouble } from '../storage/troubles.js';
import { Button } from './button.js';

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

  const damaged = troubles.filter((trouble) => trouble !== 'newer' && trouble !== 'not-saved');
  const kinds = listed(
    damaged.map((kind) => troubleText.dataKind({ kind })),
    'and',
  );
  const sentences = [
    troubles.includes('newer') && troubleText.newerData(),
    kinds && troubleText.damagedData({ kinds }),
    troubles.includes('not-saved') && troubleText.notSaved(),
  ];
  return (
    <aside class="banner">
      <p role="alert">{sentences.filter(Boolean).join(' ')}</p>
      <Button onClick={dismiss}>{troubleText.dismiss()}</Button>
    </aside>
  );
}
