import { useState } from 'preact/hooks';
import { MAX_MISSES, RULES } from '../../../engine/rules.js';
import { linkText } from '../../../i18n/text/link.js';
import { settingsText } from '../../../i18n/text/settings.js';
import { wholeNumber } from '../../../present/numbers.js';
import { explainRefusal } from '../../../present/refusals.js';
import { challengeOf } from '../../../sharing/challenge.js';
import {
  type ChallengeDraft,
  loadChallengeDraft,
  saveChallengeDraft,
} from '../../storage/challenge-draft.js';
import { preferences } from '../../storage/preferences.js';
import { Submit } from '../../ui/button.js';
import { SecretField, Stepper } from '../../ui/choices.js';
import { Form, TextField, Warning } from '../../ui/fields.js';
import { Loaded } from '../../ui/loaded.js';
import { Page } from '../../ui/page.js';
import { LanguageField } from '../../ui/rule-fields.js';
import { SharedLink } from '../../ui/shared-link.js';

/** `#/challenge` and `#/challenge/link`. */
export const Feature = ({ path: [, step] }: { path: string[] }) => (
  <Loaded load={loadChallengeDraft}>{(stored) => <Challenge stored={stored} step={step} />}</Loaded>
);

function Challenge({
  stored,
  step,
}: {
  stored: Partial<ChallengeDraft>;
  step: string | undefined;
}) {
  const [draft, setDraft] = useState<ChallengeDraft>({
    ...preferences(),
    secret: '',
    clue: '',
    allowed: String(RULES.duel.misses),
    ...stored,
  });
  const [fault, setFault] = useState('');
  const { secret, clue, lang, strictAccents, allowed } = draft;
  const challenge = challengeOf({
    secret,
    clue,
    lang,
    strictAccents,
    misses: wholeNumber(allowed),
  });
  if (step === 'link' && challenge.ok)
    return <SharedLink content={challenge.value} back="#/challenge" />;

  function change(changes: Partial<ChallengeDraft>): void {
    saveChallengeDraft(changes);
    setDraft({ ...draft, ...changes });
  }

  function make(): void {
    if (challenge.ok) location.assign('#/challenge/link');
    else setFault(explainRefusal(challenge.refusal, { game: 'duel', lang }));
  }

  return (
    <Page title={linkText.challenge()}>
      <Form class="card" onSubmit={make}>
        <SecretField
          label={linkText.secret()}
          value={secret}
          onChange={(secret) => change({ secret })}
        />
        <TextField label={linkText.clue()} value={clue} onChange={(clue) => change({ clue })} />
        <Stepper
          label={settingsText.misses()}
          value={allowed}
          onChange={(allowed) => change({ allowed })}
          max={MAX_MISSES}
        />
        <LanguageField value={draft} onChange={change} />
        <Warning text={fault} />
        <Submit>{linkText.make()}</Submit>
      </Form>
    </Page>
  );
}
