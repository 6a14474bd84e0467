/** Checks a stored record. A plain game never loads this, or the library that it needs. */
import * as v from 'valibot';
import { GAMES, MAX_MISSES } from '../engine/rules.js';
import { flag, whole } from '../match/schemas.js';
import { DEFAULT_PROFILE } from './profile.js';
import { RECORD_VERSION, type RoundRecord } from './record.js';

const RecordSchema = v.object({
  version: v.literal(RECORD_VERSION),
  profile: v.optional(v.string(), DEFAULT_PROFILE),
  at: whole(),
  format: v.optional(v.string()),
  game: v.picklist(GAMES),
  won: v.boolean(),
  misses: whole(0, MAX_MISSES),
  missesAllowed: whole(0, MAX_MISSES),
  lang: v.string(),
  score: v.optional(whole()),
  spacesAllowed: v.optional(whole()),
  strictAccents: flag,
  hinted: flag,
  deck: v.optional(v.string()),
  pass: v.optional(whole()),
  secret: v.optional(v.string()),
  clue: v.optional(v.string()),
  guesses: v.optional(v.array(v.string())),
});

/** Why something that is stored can't be read. It is then left as it is. */
export type Unreadable = 'damaged' | 'newer';

export function readRecord(data: unknown): RoundRecord | Unreadable {
  const parsed = v.safeParse(RecordSchema, data);
  if (parsed.success) return parsed.output;
  const isNewer = v.is(v.object({ version: v.pipe(v.number(), v.gtValue(RECORD_VERSION)) }), data);
  return isNewer ? 'newer' : 'damaged';
}
