import { listed } from '../../../i18n/intl.js';
import { profilesText } from '../../../i18n/text/profiles.js';
import { usageText } from '../../../i18n/text/usage.js';
import {
  allProfiles,
  deleteProfile,
  isStored,
  moveProfile,
  type Profile,
  profileNamed,
} from '../../files/profiles.js';
import { wrongUsage } from '../../io/failure.js';
import { print } from '../../io/output.js';
import { OPTIONS, type Options } from '../options.js';

export async function run({ json }: Options, [verb, ...typed]: readonly string[]): Promise<void> {
  const [name, newName] = typed.map((each) => OPTIONS.profile.read(each));
  if (verb === 'rename' && name && newName) await rename(await storedProfile(name), newName);
  else if (verb === 'delete' && name && !newName) {
    const profile = await storedProfile(name);
    deleteProfile(profile);
    if (!json) print([profilesText.deleted(profile), '']);
  } else if (verb !== undefined)
    throw wrongUsage(
      usageText.expected({
        form: `hangman profiles ${verb === 'delete' ? 'delete NAME' : 'rename NAME NEW'}`,
      }),
    );

  const names = (await allProfiles()).map((profile) => profile.name);
  print(json ? [JSON.stringify(names)] : [...names, profilesText.howTo()]);
}

export async function storedProfile(name: string): Promise<Profile> {
  const profile = await profileNamed(name);
  if (isStored(profile)) return profile;
  const names = (await allProfiles()).map((each) => each.name);
  throw wrongUsage(
    profilesText.unknown({ name, count: names.length, names: listed(names, 'and') }),
  );
}

async function rename(profile: Profile, name: string): Promise<void> {
  const target = await profileNamed(name);
  if (target.folder !== profile.folder && isStored(target))
    throw wrongUsage(profilesText.taken(target));
  moveProfile(profile, { ...target, name });
}
