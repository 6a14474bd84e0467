/** What stored preferences and matches must look like. */
import * as v from 'valibot';
import { ActionSchema, CardSchema } from '../../match/actions.js';
import { MarkSchema } from '../../match/marks.js';
import { flag } from '../../match/schemas.js';
import { SettingsSchema } from '../../match/settings.js';
import { THEMES } from '../../match/themes.js';
import { LEVELS } from '../../words/entry.js';

export const SCHEMES = ['auto', 'light', 'dark'] as const;

/** The settings that a player, a list and a link can each choose. */
export const RULE_FIELDS = {
  ...v.pick(SettingsSchema, ['lang', 'misses', 'strictAccents']).entries,
  theme: v.picklist(THEMES),
};

export const PREFERENCE_FIELDS = {
  ...RULE_FIELDS,
  /** Unset for a different picture in each round. */
  theme: v.optional(v.picklist(THEMES)),
  /** The language of the screens. Unset for the device's. */
  locale: v.optional(RULE_FIELDS.lang),
  /** The language in which a picture's word is given with it. */
  clues: v.optional(RULE_FIELDS.lang),
  pack: v.optional(v.string()),
  level: v.optional(v.picklist(LEVELS)),
  scheme: v.picklist(SCHEMES),
  /** Keys as on the language's keyboard, not in its alphabet's order. */
  keyboardOrder: flag,
  muted: flag,
  /** The route that Play on Home leads to. */
  lastWay: v.optional(v.string()),
  /** The warning about stored data that the player has read. */
  dismissed: v.optional(v.string()),
};

export type RuleChoices = v.InferOutput<v.ObjectSchema<typeof RULE_FIELDS, undefined>>;
export type Preferences = v.InferOutput<v.ObjectSchema<typeof PREFERENCE_FIELDS, undefined>>;

export const SetUpSchema = v.object({
  settings: SettingsSchema,
  names: v.optional(v.array(v.string())),
  /** The cards themselves and not a seed, whose meaning would change with the packs. */
  queue: v.optional(v.array(CardSchema)),
  /** With no queue, each card is drawn from this pack when it is needed. */
  pack: v.optional(v.string()),
  level: v.optional(v.picklist(LEVELS)),
  /** The fragment of the link that it came from. */
  link: v.optional(v.string()),
  /** While the missed words are practised: how the link's own words went, for handing in. */
  firstGo: v.optional(v.object({ at: v.number(), marks: v.array(MarkSchema) })),
});

export const ActionsSchema = v.array(v.intersect([ActionSchema, v.object({ at: v.number() })]));

export const BookmarkSchema = v.object({
  link: v.string(),
  title: v.optional(v.string()),
  at: v.number(),
});

export type SetUp = v.InferOutput<typeof SetUpSchema>;
