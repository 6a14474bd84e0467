/** The three languages that a player chooses: of the screens, of the words and of their clues. */
import { homeText } from '../../../i18n/text/home.js';
import { settingsText } from '../../../i18n/text/settings.js';
import { loadPreferences, preferences, savePreferences } from '../../storage/preferences.js';
import type { Preferences } from '../../storage/schemas.js';
import { useStored } from '../../storage/use-stored.js';
import { Select } from '../../ui/choices.js';
import { languageChoices, OWN_NAMES } from '../../ui/language-names.js';
import { Page } from '../../ui/page.js';
import { LanguageField } from '../../ui/rule-fields.js';

export function Feature() {
  const { value = preferences(), show } = useStored(loadPreferences);

  function change(changes: Partial<Preferences>): void {
    const { lang, clues } = { ...value, ...changes };
    // English's usual packs have no pictures to give a word for.
    const words = lang === 'en' &&
      clues &&
      !('locale' in changes) && { pack: lang, lastWay: 'solo' };
    show(savePreferences({ ...changes, ...words }));
  }

  return (
    <Page title={homeText.languages()}>
      <div class="card">
        <Select<string | undefined>
          label={settingsText.locale()}
          value={value.locale}
          choices={[[undefined, settingsText.deviceLocale()], ...OWN_NAMES]}
          onChange={(locale) => change({ locale })}
        />
        <LanguageField
          value={value}
          onChange={(changes) => change({ ...changes, pack: undefined })}
        />
        <Select<string | undefined>
          label={settingsText.clues()}
          value={value.clues}
          choices={[[undefined, settingsText.pictureClues()], ...languageChoices()]}
          onChange={(clues) => change({ clues })}
        />
      </div>
      <a class="button primary" href="#/">
        {settingsText.done()}
      </a>
      <p class="quiet">{settingsText.modelWritten()}</p>
    </Page>
  );
}
