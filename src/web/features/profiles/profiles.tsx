/** `#/players` chooses who is playing. `#/players/ID` changes one of them, or adds one. */
import { playersText } from '../../../i18n/text/players.js';
import { randomId } from '../../storage/keys.js';
import { loadProfiles, profileId } from '../../storage/profiles.js';
import { useStored } from '../../storage/use-stored.js';
import { Icon } from '../../ui/icon.js';
import { Page } from '../../ui/page.js';
import { Picture } from '../../ui/picture.js';
import { Editor } from './editor.js';
import { nameOf, playAs } from './player.js';
import '../../styles/packs.css';

export function Feature({ path: [, id] }: { path: string[] }) {
  const { value: profiles } = useStored(loadProfiles);
  if (!profiles) return null;
  if (id && /^[\w-]+$/.test(id)) return <Editor id={id} profiles={profiles} />;
  return (
    <Page title={playersText.who()}>
      <div class="covers players">
        {profiles.map((profile) => (
          <div key={profile.id} class="player">
            <button
              type="button"
              class="cover"
              aria-pressed={profile.id === profileId()}
              onClick={() => playAs(profile.id)}
            >
              <Picture emoji={profile.avatar || '🙂'} />
              <b dir="auto">{nameOf(profile)}</b>
            </button>
            <a
              class="tool"
              href={`#/players/${profile.id}`}
              aria-label={playersText.change({ name: nameOf(profile) })}
            >
              <Icon name="edit" />
            </a>
          </div>
        ))}
        <a class="cover" href={`#/players/${randomId()}`}>
          <Picture emoji="➕" />
          <b>{playersText.add()}</b>
        </a>
      </div>
    </Page>
  );
}
