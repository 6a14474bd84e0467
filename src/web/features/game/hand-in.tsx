import { publicAddress } from '../../services/site.js';
import type { SetUp } from '../../storage/matches.js';
import { loadProfiles, profileId } from '../../storage/profiles.js';
import { HandInForm } from '../../ui/hand-in.js';
import { Loaded } from '../../ui/loaded.js';

export function HandIn({
  settings,
  firstGo,
}: Pick<SetUp, 'settings'> & { firstGo: NonNullable<SetUp['firstGo']> }) {
  const { title = '', lang, game } = settings;
  return (
    <Loaded load={() => Promise.all([publicAddress(), loadProfiles()])} quiet>
      {([base, profiles]) => (
        <HandInForm
          base={location.protocol === 'file:' ? '' : base}
          results={{ title, lang, game, ...firstGo }}
          usualName={profiles.find(({ id }) => id === profileId())?.name}
        />
      )}
    </Loaded>
  );
}
