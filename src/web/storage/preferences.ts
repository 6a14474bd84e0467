/** The player's own choices. They are few, and every screen needs them, so they are kept in memory. */
import type { Theme } from '../../match/themes.js';
import { isPack } from '../../words/pack-files.js';
import { deviceLanguage } from '../services/language.js';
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

function adopt(next: Preferences): Preferences {
  const hasNewLocale = next.locale !== current.locale;
  current = next;
  // The browser sends the same event when the device's language changes.
  if (hasNewLocale) dispatchEvent(new Event('languagechange'));
  return current;
}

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
  const pack = stored.pack && isPack(stored.pack) ? stored.pack : undefined;
  return adopt({ ...DEFAULTS, lang: deviceLanguage() ?? DEFAULTS.lang, ...stored, pack });
}

export function savePreferences(changes: Partial<Preferences>): Preferences {
  saves++;
  deviceStore.write({ put: keyedUnder(preferencesKey(), changes) });
  return adopt({ ...current, ...changes });
}
