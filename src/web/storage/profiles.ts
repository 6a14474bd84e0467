/** The players who share this device. Lists, seats and drafts belong to the device, not to one of them. */
import { DEFAULT_PROFILE } from '../../learning/profile.js';
import { deviceStore } from './device.js';
import { keyedUnder } from './keys.js';
import { tabStore } from './tab.js';

export interface Profile {
  readonly id: string;
  /** Both are empty until they are chosen. */
  readonly name: string;
  readonly avatar: string;
}

const PROFILES = 'profiles/';
const CHOSEN = `${PROFILES}chosen`;
const profileKey = (id: string): string => `${PROFILES}all/${id}/`;

/** What a profile has under its id. */
const OWN = ['preferences/', 'matches/', 'bookmarks/', 'progress'];

let current: string | undefined;

/** Whose records the pages show and add to. */
export const profileId = (): string => current ?? DEFAULT_PROFILE;

/** The default one is always there, and comes first. Whoever was deleted stops being current. */
export async function loadProfiles(): Promise<Profile[]> {
  const [inTab, onDevice] = await Promise.all([tabStore.read(CHOSEN), deviceStore.read(PROFILES)]);
  const stored = new Map([...onDevice, ...inTab]);
  const text = (key: string): string => {
    const value = stored.get(key);
    return typeof value === 'string' ? value : '';
  };
  const ids = new Set([DEFAULT_PROFILE, ...onDevice.flatMap(([key]) => key.split('/')[2] ?? [])]);
  // A tab keeps its player when another tab chooses someone else.
  const wanted = current ?? text(CHOSEN);
  current = ids.has(wanted) ? wanted : DEFAULT_PROFILE;
  return [...ids].map((id) => ({
    id,
    name: text(`${profileKey(id)}name`),
    avatar: text(`${profileKey(id)}avatar`),
  }));
}

/** For this tab, and for any that is opened later. */
export async function chooseProfile(id: string): Promise<void> {
  current = id;
  const put = { [CHOSEN]: id };
  await Promise.all([tabStore.write({ put }), deviceStore.write({ put })]);
}

export const saveProfile = ({ id, ...fields }: Profile): Promise<boolean> =>
  deviceStore.write({ put: keyedUnder(profileKey(id), fields) });

export async function deleteProfile(id: string): Promise<void> {
  const remove = [profileKey(id), ...OWN.map((part) => `${id}/${part}`)];
  const removeRounds = (await deviceStore.roundsAfter(0))
    .filter(([, round]) => Object(round).profile === id)
    .map(([number]) => number);
  await Promise.all([tabStore.write({ remove }), deviceStore.write({ remove, removeRounds })]);
}
