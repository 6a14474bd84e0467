/** A finished round, as it is stored. docs/progress.md describes the format. */

import * as v from 'valibot';
import { GAMES, MAX_MISSES, RULES } from '../engine/rules.js';
import { viewOf } from '../engine/view.js';
import type { Change } from '../match/change.js';
import { FORMATS, type Format, formatOf } from '../match/formats.js';
import { hadHint } from '../match/results.js';
import { flag, whole } from '../match/schemas.js';
import { DEFAULT_PROFILE } from './profile.js';

const VERSION = 1;

const RecordSchema = v.object({
  version: v.literal(VERSION),
  profile: v.optional(v.string(), DEFAULT_PROFILE),
  /** Milliseconds since 1970. */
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

export type RoundRecord = v.InferOutput<typeof RecordSchema>;

/** Why something that is stored can't be read. It is then left as it is. */
export type Unreadable = 'damaged' | 'newer';

export function readRecord(data: unknown): RoundRecord | Unreadable {
  const parsed = v.safeParse(RecordSchema, data);
  if (parsed.success) return parsed.output;
  const isNewer = v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), data);
  return isNewer ? 'newer' : 'damaged';
}

export function parseRecord(line: string): RoundRecord | Unreadable {
  try {
    return readRecord(JSON.parse(line));
  } catch {
    return 'damaged';
  }
}

const KNOWN_FORMATS: Readonly<Record<string, Format>> = FORMATS;

/** A record that names no format is of one player alone. */
export const formatIn = ({ format = 'solo' }: RoundRecord): Format =>
  KNOWN_FORMATS[format] ?? FORMATS.solo;

/** The record of the round that this change ended, if it did and the round counts. */
export function recordOf(
  { match, events }: Change,
  profile: string,
  at: number,
): RoundRecord | undefined {
  const { settings, current } = match;
  if (!current || !events.some(({ kind }) => kind === 'round-ended')) return undefined;
  if (settings.testingMode && formatOf(match).secretFrom === 'deck') return undefined;

  const { board, card } = current;
  const { game, lang, status, missesAllowed, missesLeft, score, spacesAllowed } = viewOf(board);
  const { secretFrom, positional } = RULES[game];
  const won = status === 'won';
  const result = {
    version: VERSION,
    profile,
    at,
    format: settings.format,
    game,
    won,
    misses: missesAllowed - missesLeft,
    missesAllowed,
    lang,
    hinted: hadHint(match, current, null) || undefined,
  } as const;
  // What one player typed for another is private, and the guesses would spell it.
  if (secretFrom === 'player') return result;
  return {
    ...result,
    score: score === null ? undefined : won ? score : 0,
    spacesAllowed: positional ? spacesAllowed : undefined,
    strictAccents: board.setup.strictAccents || undefined,
    deck: card.deck,
    pass: card.pass,
    secret: board.setup.secret,
    clue: card.clue,
    guesses: board.turns.map(({ kind, text, spaces }) =>
      kind === 'solve' ? `!${text}` : [text, ...(positional ? spaces : [])].join(' '),
    ),
  };
}
