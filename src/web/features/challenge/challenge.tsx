import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { MAX_MISSES, RULES } from '../../../engine/rules.js';
import { SETTINGS_TEXT } from '../../../messages/web.js';
import { SHARE_TEXT } from '../../../messages/web-sharing.js';
import { wholeNumber } from '../../../present/numbers.js';
import { challengeOf } from '../../../sharing/challenge.js';
import { loadPreferences, RULE_FIELDS } from '../../storage/preferences.js';
import { tabStore } from '../../storage/storage.js';
import { Form, SecretField, Stepper, TextField, Warning } from '../../ui/fields.js';
import { Page } from '../../ui/page.js';
import { LanguageField } from '../../ui/rule-fields.js';
import { SharedLink } from '../../ui/shared-link.js';

const DraftSchema = v.object({
  ...RULE_FIELDS,
  secret: v.string(),
  clue: v.string(),
  allowed: v.string(),
});
type Draft = v.InferOutput<typeof DraftSchema>;

/** The draft is kept in the tab, so that Back and a reload lose nothing. */
export function Challenge({ step }: { step: string | undefined }) {
  const [draft, setDraft] = useState<Draft>(
    () =>
      tabStore.read('challenge', DraftSchema) ?? {
        ...loadPreferences(),
        secret: '',
        clue: '',
        allowed: String(RULES.duel.misses),
      },
  );
  const [fault, setFault] = useState('');
  const { secret, clue, lang, strictAccents, allowed } = draft;
  const content = challengeOf({ secret, clue, lang, strictAccents, misses: wholeNumber(allowed) });
  if (step === 'link' && typeof content !== 'string')
    return <SharedLink content={content} back="#/challenge" />;

  function change(changes: Partial<Draft>): void {
    tabStore.write('challenge', { ...draft, ...changes });
    setDraft({ ...draft, ...changes });
  }

  return (
    <Page title={SHARE_TEXT.challenge}>
      <Form
        class="card"
        onSubmit={() =>
          typeof content === 'string' ? setFault(content) : location.assign('#/challenge/link')
        }
      >
        <SecretField
          label={SHARE_TEXT.secret}
          value={secret}
          onChange={(secret) => change({ secret })}
        />
        <TextField label={SHARE_TEXT.clue} value={clue} onChange={(clue) => change({ clue })} />
        <Stepper
          label={SETTINGS_TEXT.misses}
          value={allowed}
          onChange={(allowed) => change({ allowed })}
          max={MAX_MISSES}
        />
        <LanguageField value={draft} onChange={change} />
        <Warning text={fault} />
        <button type="submit" class="button primary">
          {SHARE_TEXT.makeLink}
        </button>
      </Form>
    </Page>
  );
}
