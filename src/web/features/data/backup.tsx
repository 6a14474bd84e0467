import { useState } from 'preact/hooks';
import { backupText } from '../../../i18n/text/backup.js';
import { dateOf } from '../../../learning/daily.js';
import { MAX_BACKUP_BYTES, readBackup, writeBackup } from '../../../sharing/backup.js';
import { MAX_TITLE_LENGTH } from '../../../sharing/links.js';
import { loadEverything, restore } from '../../storage/everything.js';
import { loadPreferences } from '../../storage/preferences.js';
import { Button } from '../../ui/button.js';
import { download } from '../../ui/download.js';
import { Warning } from '../../ui/fields.js';
import { Page } from '../../ui/page.js';
import { applyScheme } from '../../ui/scheme.js';

async function backUp(): Promise<void> {
  const date = dateOf(new Date());
  download(
    `hangman-backup-${date}.json`,
    writeBackup(await loadEverything(), date),
    'application/json',
  );
}

async function restoreFrom(file: File): Promise<{ news?: string; fault?: string }> {
  const refused = (why: string) => ({ fault: backupText.refused({ file: file.name, why }) });
  if (file.size > MAX_BACKUP_BYTES)
    return refused(backupText['too-large']({ megabytes: MAX_BACKUP_BYTES / 1e6 }));
  const backup = await file.text().then(readBackup, () => 'unreadable' as const);
  if (typeof backup === 'string') return refused(backupText[backup]());
  const restored = await restore(backup, (title) =>
    backupText.copyOf({ title }).slice(0, MAX_TITLE_LENGTH),
  );
  if (!restored) return refused(backupText['not-saved']());
  await loadPreferences().then(applyScheme);
  const isNews = Object.keys(restored.put).length > 0 || restored.rounds.length > 0;
  return { news: isNews ? backupText.restored(restored.added) : backupText.nothingNew() };
}

export function Feature() {
  const [{ news = '', fault = '' }, setOutcome] = useState<{ news?: string; fault?: string }>({});

  async function choose(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (file) setOutcome(await restoreFrom(file));
    input.value = '';
  }

  return (
    <Page title={backupText.title()}>
      <section class="card">
        <h2>{backupText.backUp()}</h2>
        <p>{backupText.backUpDetail()}</p>
        <Button primary onClick={backUp}>
          {backupText.download()}
        </Button>
      </section>
      <section class="card">
        <h2>{backupText.restore()}</h2>
        <p>{backupText.restoreDetail()}</p>
        <label class="field">
          <span>{backupText.choose()}</span>
          <input type="file" onChange={({ currentTarget }) => choose(currentTarget)} />
        </label>
        <Warning text={fault} />
        <p role="status">{news && <b>{news}</b>}</p>
      </section>
    </Page>
  );
}
