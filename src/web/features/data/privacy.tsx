/** docs/privacy.md says the same, with what a host needs too. */

import { privacyText } from '../../../i18n/text/privacy.js';
import { settingsText } from '../../../i18n/text/settings.js';
import { KEEP_DAYS } from '../../../rooms/codes.js';
import { deleteEverything } from '../../storage/everything.js';
import { Button } from '../../ui/button.js';
import { Page } from '../../ui/page.js';
import '../../styles/privacy.css';

const PLACES = ['device', 'room', 'homework', 'link'] as const;

async function wipe(): Promise<void> {
  if (!confirm(privacyText.confirmDelete())) return;
  await deleteEverything();
  location.replace('#/');
  location.reload();
}

export const Feature = () => (
  <Page title={privacyText.title()}>
    <p class="lead">{privacyText.promise()}</p>
    {PLACES.map((place) => (
      <section key={place} class="card">
        <h2>{privacyText.where({ place })}</h2>
        <dl class="facts">
          <dt>{privacyText.whatLabel()}</dt>
          <dd>{privacyText.what({ place })}</dd>
          <dt>{privacyText.keptLabel()}</dt>
          <dd>{privacyText.kept({ place, days: KEEP_DAYS.homework })}</dd>
          <dt>{privacyText.deleteLabel()}</dt>
          <dd>{privacyText.deleting({ place })}</dd>
        </dl>
      </section>
    ))}
    <p>{privacyText.rest()}</p>
    <div class="row">
      <a class="button" href="#/backup">
        {settingsText.backup()}
      </a>
      <Button class="button danger" onClick={wipe}>
        {privacyText.deleteAll()}
      </Button>
    </div>
  </Page>
);
