/** The challenge that is being made. It is kept in the tab, so that Back and a reload lose nothing. */
import * as v from 'valibot';
import { SHARED } from './device.js';
import { fieldsIn } from './fields.js';
import { keyedUnder } from './keys.js';
import { RULE_FIELDS } from './schemas.js';
import { tabStore } from './tab.js';

export const CHALLENGE = `${SHARED}/challenge/`;

export const CHALLENGE_FIELDS = {
  lang: RULE_FIELDS.lang,
  strictAccents: RULE_FIELDS.strictAccents,
  secret: v.string(),
  clue: v.string(),
  /** The misses, as they were typed. */
  allowed: v.string(),
};

export type ChallengeDraft = v.InferOutput<v.ObjectSchema<typeof CHALLENGE_FIELDS, undefined>>;

export const loadChallengeDraft = async (): Promise<Partial<ChallengeDraft>> =>
  fieldsIn(await tabStore.read(CHALLENGE), CHALLENGE, CHALLENGE_FIELDS, 'drafts');

export const saveChallengeDraft = (changes: Partial<ChallengeDraft>): Promise<boolean> =>
  tabStore.write({ put: keyedUnder(CHALLENGE, changes) });
