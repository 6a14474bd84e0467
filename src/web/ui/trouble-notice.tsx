import { listed } from '../../i18n/intl.js';
import { troubleText } from '../../i18n/text/trouble.js';
import type { Trouble } from '../storage/troubles.js';
import { Button } from './button.js';

export function TroubleNotice({
  troubles,
  dismiss,
}: {
  troubles: readonly Trouble[];
  dismiss(): void;
}) {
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
