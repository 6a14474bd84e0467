import { choiceText } from '../../../i18n/text/choice.js';
import { homeText } from '../../../i18n/text/home.js';
import { settingsText } from '../../../i18n/text/settings.js';
import { alphabetOf, scriptOfLanguage } from '../../../languages/alphabets.js';
import { packTitle } from '../../../present/packs.js';
import { LEVELS, type Level } from '../../../words/entry.js';
import { packsIn } from '../../services/pack-list.js';
import { loadPreferences, preferences, savePreferences } from '../../storage/preferences.js';
import { type Preferences, SCHEMES } from '../../storage/schemas.js';
import { useStored } from '../../storage/use-stored.js';
import { Checkbox, Radios, Select } from '../../ui/choices.js';
import { Page } from '../../ui/page.js';
import { AccentsField, LanguageField, MissesField } from '../../ui/rule-fields.js';
import { applyScheme } from '../../ui/scheme.js';
import { OwnTheme } from './own-theme.js';

export function Feature() {
  const { value = preferences(), show } = useStored(loadPreferences);

  function change(changes: Partial<Preferences>): void {
    show(savePreferences(changes));
    applyScheme();
  }

  return (
    <Page title={homeText.settings()}>
      <div class="card">
        <div class="pair">
          <LanguageField
            value={value}
            onChange={(changes) => change({ ...changes, pack: undefined })}
          />
          <MissesField value={value} onChange={change} />
        </div>
        <Select<string | undefined>
          label={choiceText.words()}
          value={value.pack}
          choices={[
            [undefined, choiceText.usual()],
            ...packsIn(value.lang).map((id) => [id, packTitle(id)] as const),
          ]}
          onChange={(pack) => change({ pack, lastWay: 'solo' })}
        />
        <Radios<Level | undefined>
          label={choiceText.level()}
          value={value.level}
          choices={[
            [undefined, choiceText.anyLevel()],
            ...LEVELS.map((level) => [level, choiceText[level]()] as const),
          ]}
          onChange={(level) => change({ level, lastWay: 'solo' })}
        />
        {alphabetOf(scriptOfLanguage(value.lang), value).hasAccents && (
          <AccentsField value={value} onChange={change} />
        )}
      </div>
      <div class="card">
        <OwnTheme value={value.theme} onChange={(theme) => change({ theme })} />
        <Radios
          label={settingsText.keys()}
          value={value.keyboardOrder === true}
          choices={[false, true].map((isKeyboard) => [
            isKeyboard,
            settingsText.keyOrder({ isKeyboard }),
          ])}
          onChange={(keyboardOrder) => change({ keyboardOrder })}
        />
        <Checkbox
          label={settingsText.sound()}
          value={!value.muted}
          onChange={(isOn) => change({ muted: !isOn })}
        />
        <Radios
          label={settingsText.appearance()}
          value={value.scheme}
          choices={SCHEMES.map((scheme) => [scheme, settingsText.scheme({ scheme })])}
          onChange={(scheme) => change({ scheme })}
        />
      </div>
      <a class="button primary" href="#/">
        {settingsText.done()}
      </a>
      <div class="row">
        <a class="button" href="#/languages">
          {homeText.languages()}
        </a>
        <a class="button" href="#/backup">
          {settingsText.backup()}
        </a>
        <a class="button" href="#/privacy">
          {homeText.privacy()}
        </a>
      </div>
    </Page>
  );
}
