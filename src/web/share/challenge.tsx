import { useState } from 'preact/hooks';
import { MAX_MISSES, RULES } from '../../engine/rules.js';
import { SETTINGS_TEXT } from '../../messages/web.js';
import { SHARE_TEXT } from '../../messages/web-sharing.js';
import { challengeOf } from '../../play/challenge.js';
import type { LinkContent } from '../../play/links.js';
import { wholeNumber } from '../../play/numbers.js';
import { loadPreferences } from '../stored/preferences.js';
import { Form, SecretField, Stepper, TextField, Warning } from '../ui/fields.js';
import { Page } from '../ui/page.js';
import { LanguageField } from '../ui/rule-fields.js';
import { SharedLink } from './shared-link.js';

export function Challenge() {
  const [choices, setChoices] = useState(loadPreferences);
  const [secret, setSecret] = useState('');
  const [clue, setClue] = useState('');
  const [misses, setMisses] = useState(String(RULES.duel.misses));
  const [made, setMade] = useState<LinkContent | string>('');
  if (typeof made !== 'string') return <SharedLink content={made} onBack={() => setMade('')} />;

  const { lang, strictAccents } = choices;
  return (
    <Page title={SHARE_TEXT.challenge}>
      <Form
        class="card"
        onSubmit={() =>
          setMade(challengeOf({ secret, clue, lang, strictAccents, misses: wholeNumber(misses) }))
        }
      >
        <SecretField label={SHARE_TEXT.secret} value={secret} onChange={setSecret} />
        <TextField label={SHARE_TEXT.clue} value={clue} onChange={setClue} />
        <Stepper
          label={SETTINGS_TEXT.misses}
          value={misses}
          onChange={setMisses}
          max={MAX_MISSES}
        />
        <LanguageField
          value={choices}
          onChange={(change) => setChoices({ ...choices, ...change })}
        />
        <Warning text={made} />
        <button type="submit" class="button primary">
          {SHARE_TEXT.makeLink}
        </button>
      </Form>
    </Page>
  );
}
