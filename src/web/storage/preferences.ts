/** The player's own choices. They are few, and every screen needs them, so they are kept in memory. */
import * as v from 'valibot';
import { SettingsSchema } from '../../match/settings.js';
import { THEMES } from '../../match/themes.js';
import { LEVELS } from '../../words/entry.js';
import { PACKS } from '../services/packs.js';
import { deviceStore, PROFILE } from './device.js';
import { fieldsIn, keyedUnder } from './fields.js';

export const SCHEMES = ['auto', 'light', 'dark'] as const;

/** The settings that a player, a list and a link can each choose. */
export const RULE_FIELDS = {
  ...v.pick(SettingsSchema, ['lang', 'misses', 'strictAccents']).entries,
  theme: v.picklist(THEMES),
};

export const PREFERENCE_FIELDS = {
  ...RULE_FIELDS,
  pack: v.optional(v.string()),
  level: v.optional(v.picklist(LEVELS)),
  scheme: v.picklist(SCHEMES),
  /** The warning about stored data that the player has read. */
  dismissed: v.optional(v.string()),
};

export type RuleChoices = v.InferOutput<v.ObjectSchema<typeof RULE_FIELDS, undefined>>;
export type Preferences = v.InferOutput<v.ObjectSchema<typeof PREFERENCE_FIELDS, undefined>>;

export const PREFERENCES = `${PROFILE}/preferences/`;

// The browser is where classrooms play, and schools ask for a picture with no hanging.
const DEFAULTS: Preferences = { lang: 'en', theme: 'snowman', scheme: 'auto' };

let current = DEFAULTS;

export const preferences = (): Preferences => current;

export async function loadPreferences(): Promise<Preferences> {
  const stored = fieldsIn(
    await deviceStore.read(PREFERENCES),
    PREFERENCES,
    PREFERENCE_FIELDS,
    'preferences',
  );
  // A pack that a later version has added, or an earlier one had, is no damage.
  const pack = PACKS.some(({ id }) => id === stored.pack) ? stored.pack : undefined;
  current = { ...DEFAULTS, ...stored, pack };
  return current;
}

export function savePreferences(changes: Partial<Preferences>): Preferences {
  current = { ...current, ...changes };
  deviceStore.write({ put: keyedUnder(PREFERENCES, changes) });
  return current;
}
