import { useState } from 'preact/hooks';
import { LEVEL_NAMES } from '../../../messages/progress.js';
import { MENU_TEXT } from '../../../messages/terminal.js';
import { SETTINGS_TEXT } from '../../../messages/web.js';
import { LEVELS, type Level } from '../../../words/entry.js';
import { applyScheme } from '../../scheme.js';
import { PACKS } from '../../services/packs.js';
import {
  loadPreferences,
  type Preferences,
  SCHEMES,
  savePreferences,
} from '../../storage/preferences.js';
import { Radios, Select } from '../../ui/fields.js';
import { Page } from '../../ui/page.js';
import { AccentsField, LanguageField, MissesField, ThemeField } from '../../ui/rule-fields.js';

export function Settings() {
  const [value, setValue] = useState(loadPreferences);
  const packs = PACKS.filter(({ lang }) => lang === value.lang);

  function change(changes: Partial<Preferences>): void {
    savePreferences(changes);
    setValue(loadPreferences());
    applyScheme();
  }

  return (
    <Page title={SETTINGS_TEXT.title}>
      <div class="card">
        <div class="pair">
          <LanguageField
            value={value}
            onChange={(changes) => change({ ...changes, pack: undefined })}
          />
          <MissesField value={value} onChange={change} />
        </div>
        {packs.length > 1 && (
          <Select<string | undefined>
            label={MENU_TEXT.words}
            value={value.pack}
            choices={[
              [undefined, MENU_TEXT.usualWords],
              ...packs.map(({ id, title }) => [id, title] as const),
            ]}
            onChange={(pack) => change({ pack })}
          />
        )}
        <Radios<Level | undefined>
          label={MENU_TEXT.level}
          value={value.level}
          choices={[
            [undefined, MENU_TEXT.anyLevel],
            ...LEVELS.map((level) => [level, LEVEL_NAMES[level]] as const),
          ]}
          onChange={(level) => change({ level })}
        />
        <AccentsField value={value} onChange={change} />
      </div>
      <div class="card">
        <ThemeField value={value} onChange={change} />
        <Radios
          label={SETTINGS_TEXT.appearance}
          value={value.scheme}
          choices={SCHEMES.map((scheme) => [scheme, SETTINGS_TEXT.schemes[scheme]])}
          onChange={(scheme) => change({ scheme })}
        />
      </div>
      <a class="button primary" href="#/">
        {SETTINGS_TEXT.done}
      </a>
    </Page>
  );
}
