import * as v from 'valibot';
import { isAllowedMisses } from '../../engine/rules.js';
import { isLanguage } from '../../languages/alphabets.js';
import { THEMES } from '../../match/themes.js';
import { LEVELS } from '../../words/entry.js';
import { PACKS } from '../services/packs.js';
import { deviceStore } from './storage.js';

export const SCHEMES = ['auto', 'light', 'dark'] as const;

/** Each falls back by itself, so one bad value doesn't cost the others. */
export const RULE_FIELDS = {
  lang: v.fallback(v.pipe(v.string(), v.check(isLanguage)), 'en'),
  misses: v.fallback(v.optional(v.pipe(v.number(), v.check(isAllowedMisses))), undefined),
  strictAccents: v.fallback(v.boolean(), false),
  // The browser is where classrooms play, and schools ask for a picture with no hanging.
  theme: v.fallback(v.picklist(THEMES), 'snowman'),
};

const PreferencesSchema = v.object({
  ...RULE_FIELDS,
  pack: v.fallback(v.optional(v.picklist(PACKS.map(({ id }) => id))), undefined),
  level: v.fallback(v.optional(v.picklist(LEVELS)), undefined),
  scheme: v.fallback(v.picklist(SCHEMES), 'auto'),
});

export type Preferences = v.InferOutput<typeof PreferencesSchema>;

export const loadPreferences = (): Preferences =>
  deviceStore.read('preferences', PreferencesSchema) ?? v.parse(PreferencesSchema, {});

export const savePreferences = (change: Partial<Preferences>): void =>
  deviceStore.write('preferences', { ...loadPreferences(), ...change });
