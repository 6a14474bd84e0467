/** The player's own choices. They are few, and every screen needs them, so they are kept in memory. */
import type { Theme } from '../../match/themes.js';
import { PACK_IDS } from '../../words/pack-files.js';
import { deviceStore } from './device.js';
import { keyedUnder } from './keys.js';
import { profileId } from './profiles.js';
import { loadReader } from './reader.js';
import type { Preferences } from './schemas.js';

export const preferencesKey = (profile = profileId()): string => `${profile}/preferences/`;

// The browser is where classrooms play, and schools ask for a picture with no hanging.
export const FIRST_THEME: Theme = 'snowman';

const DEFAULTS: Preferences = { lang: 'en', scheme: 'auto' };

let current = DEFAULTS;
let saves = 0;

export const preferences = (): Preferences => current;

async function readStored(): Promise<Partial<Preferences>> {
  const key = preferencesKey();
  const entries = await deviceStore.read(key);
  if (entries.length === 0) return {};
  const { fieldsIn, PREFERENCE_FIELDS } = await loadReader();
  return fieldsIn(entries, key, PREFERENCE_FIELDS, 'preferences');
}

export async function loadPreferences(): Promise<Preferences> {
  const savesBefore = saves;
  const stored = await readStored();
  // What was read is from before a change that this page has made since.
  if (saves !== savesBefore) return loadPreferences();
  // A pack that a later version has added, or an earlier one had, is no damage.
  const pack = PACK_IDS.find((id) => id === stored.pack);
  current = { ...DEFAULTS, ...stored, pack };
  return current;
}

export function savePreferences(changes: Partial<Preferences>): Preferences {
  saves++;
  current = { ...current, ...changes };
  deviceStore.write({ put: keyedUnder(preferencesKey(), changes) });
  return current;
}
