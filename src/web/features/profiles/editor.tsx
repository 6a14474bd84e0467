import { useState } from 'preact/hooks';
import { cleanText, identityOf } from '../../../engine/text.js';
import { homeText } from '../../../i18n/text/home.js';
import { playersText } from '../../../i18n/text/players.js';
import { refusalText } from '../../../i18n/text/refusal.js';
import { starsIn } from '../../../learning/album.js';
import { STOPS } from '../../../learning/journey.js';
import { DEFAULT_PROFILE } from '../../../learning/profile.js';
import { isName, MAX_NAME_LENGTH } from '../../../match/names.js';
import { deleteProfile, type Profile, profileId, saveProfile } from '../../storage/profiles.js';
import { loadProgress } from '../../storage/progress.js';
import { useStored } from '../../storage/use-stored.js';
import { Button, Submit } from '../../ui/button.js';
import { Radios } from '../../ui/choices.js';
import { Form, TextField, Warning } from '../../ui/fields.js';
import { Page } from '../../ui/page.js';
import { Picture } from '../../ui/picture.js';
import { nameOf, playAs } from './player.js';

const FREE_AVATARS = ['🦊', '🐼', '🐸', '🐯', '🐰', '🐵', '🐶'];

export function Editor({ id, profiles }: { id: string; profiles: readonly Profile[] }) {
  const stored = profiles.find((profile) => profile.id === id);
  const others = profiles.filter((profile) => profile !== stored);
  const unused = FREE_AVATARS.find((each) => others.every(({ avatar }) => avatar !== each));
  const [typed, setTyped] = useState(stored?.name ?? '');
  const [avatar, setAvatar] = useState(stored?.avatar || unused || '🦊');
  const [fault, setFault] = useState('');
  const { value: stars = 0 } = useStored(async () =>
    stored ? starsIn((await loadProgress(id)).album) : 0,
  );
  const friends = STOPS.filter((stop) => stop.stars <= stars).map(({ friend }) => friend);

  async function save(): Promise<void> {
    const name = cleanText(typed);
    if (!isName(name)) return setFault(refusalText['bad-name']({ max: MAX_NAME_LENGTH }));
    if (others.some((other) => identityOf(other.name) === identityOf(name)))
      return setFault(playersText.taken());
    await saveProfile({ id, name, avatar });
    await (stored ? playAs(profileId(), '#/players') : playAs(id));
  }

  async function remove(profile: Profile): Promise<void> {
    if (!confirm(playersText.confirmDelete({ name: nameOf(profile) }))) return;
    await deleteProfile(id);
    await playAs(id === profileId() ? DEFAULT_PROFILE : profileId(), '#/players');
  }

  return (
    <Page
      title={stored ? playersText.changeTitle() : playersText.add()}
      back={{ label: homeText.players(), to: '#/players' }}
    >
      <Form class="card avatars" onSubmit={save}>
        <TextField
          label={playersText.name()}
          value={typed}
          onChange={setTyped}
          maxLength={100}
          focus={!stored}
        />
        <Radios<string>
          label={playersText.avatar()}
          value={avatar}
          choices={[...FREE_AVATARS, ...friends].map((emoji) => [emoji, emoji])}
          picture={(emoji) => <Picture emoji={emoji} />}
          onChange={setAvatar}
        />
        {friends.length < STOPS.length && <p class="quiet">{playersText.moreAvatars()}</p>}
        <Warning text={fault} />
        <Submit>{playersText.save()}</Submit>
      </Form>
      {stored && <Button onClick={() => remove(stored)}>{playersText.delete()}</Button>}
    </Page>
  );
}
