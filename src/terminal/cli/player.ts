/** Who is playing: where their history is, and what they last chose in the menu. */
import { lineText } from '../../i18n/text/line.js';
import { profilesText } from '../../i18n/text/profiles.js';
import { loadPack } from '../files/packs.js';
import { isStored, type Profile, profileNamed, saveProfile } from '../files/profiles.js';
import { errorCode } from '../io/failure.js';
import type { Options } from './options.js';

export type Choices = Pick<Options, 'theme' | 'pack' | 'level' | 'lang'>;

export interface Player {
  readonly folder: string;
  /** The options, with the stored choices wherever they are silent. */
  readonly options: Options;
  remember(choices: Choices): void;
}

/** The stored words are for the menu. A game that is named deals what its options say. */
export async function playerFor(
  given: Options,
  opensMenu: boolean,
  notify: (message: string) => void,
): Promise<Player> {
  let profile: Profile = await profileNamed(given.profile);

  function remember({ lang, ...choices }: Choices): void {
    profile = { ...profile, ...choices };
    try {
      saveProfile(profile);
    } catch (error) {
      notify(lineText.notKept({ path: profile.folder, cause: errorCode(error) }));
    }
  }

  if (given.profile && !isStored(profile)) {
    notify(profilesText.created(profile));
    remember({});
  }
  // So that a mistyped pack is refused before the menu opens.
  if (opensMenu && given.pack) await loadPack(given.pack);
  const { folder, theme, pack, level } = profile;
  const namesWords = given.words || given.pack || given.lang;
  const words = opensMenu &&
    !namesWords && { pack, level, lang: pack && (await loadPack(pack)).lang };
  return { folder, options: { theme, ...words, ...given }, remember };
}
