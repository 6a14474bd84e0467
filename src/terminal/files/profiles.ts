/** A profile is a folder with a history and a few choices. The default one is the data folder itself. */
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { cleanText, identityOf } from '../../engine/text.js';
import { DEFAULT_PROFILE } from '../../learning/profile.js';
import { THEMES } from '../../match/themes.js';
import { LEVELS } from '../../words/entry.js';
import { dataFolder, HISTORY_FILE, PROFILE_FILE } from './data-folder.js';
import { packIds } from './packs.js';

/** A choice that this version doesn't have is passed over. */
const choice = <Choice extends string>(choices: readonly Choice[]) =>
  v.fallback(v.optional(v.picklist(choices)), undefined);

const ProfileSchema = v.object({
  version: v.literal(1),
  name: v.pipe(v.string(), v.transform(cleanText)),
  theme: choice(THEMES),
  pack: choice(packIds()),
  level: choice(LEVELS),
});

export type Profile = Omit<v.InferOutput<typeof ProfileSchema>, 'version'> & {
  readonly folder: string;
};

/** A hash, because a name may hold anything, and a folder's may not. */
async function folderOf(name: string): Promise<string> {
  const identity = identityOf(name);
  if (identity === DEFAULT_PROFILE) return dataFolder();
  const id = createHash('sha256').update(identity).digest('hex').slice(0, 16);
  return join(await dataFolder(), 'profiles', id);
}

/** A file that is missing or damaged holds no choices. The history is read all the same. */
function readProfile(folder: string, name: string): Profile {
  try {
    const stored = JSON.parse(readFileSync(join(folder, PROFILE_FILE), 'utf8'));
    return { ...v.parse(ProfileSchema, stored), folder };
  } catch {
    return { name, folder, theme: undefined, pack: undefined, level: undefined };
  }
}

export const profileNamed = async (name = DEFAULT_PROFILE): Promise<Profile> =>
  readProfile(await folderOf(name), name);

const FILES = [HISTORY_FILE, PROFILE_FILE];

export const isStored = ({ folder }: Profile): boolean =>
  FILES.some((file) => existsSync(join(folder, file)));

export async function allProfiles(): Promise<Profile[]> {
  const others = join(await dataFolder(), 'profiles');
  const named = (existsSync(others) ? readdirSync(others) : [])
    .map((id) => readProfile(join(others, id), id))
    .sort((a, b) => a.name.localeCompare(b.name));
  return [await profileNamed(), ...named].filter(isStored);
}

export function saveProfile({ folder, ...fields }: Profile): void {
  mkdirSync(folder, { recursive: true });
  const content = `${JSON.stringify({ version: 1, ...fields })}\n`;
  writeFileSync(join(folder, PROFILE_FILE), content, { mode: 0o600 });
}

/** The old profile goes last, so that a kill half way loses no round. */
export function moveProfile(profile: Profile, { name, folder }: Profile): void {
  saveProfile({ ...profile, name, folder });
  if (folder === profile.folder) return;
  const history = join(profile.folder, HISTORY_FILE);
  if (existsSync(history)) renameSync(history, join(folder, HISTORY_FILE));
  deleteProfile(profile);
}

export function deleteProfile({ folder }: Profile): void {
  for (const file of FILES) rmSync(join(folder, file), { force: true });
}
