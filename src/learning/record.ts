/** A finished round, as it is stored. docs/progress.md describes the format. */
import * as v from 'valibot';
import { GAMES, MAX_MISSES, RULES } from '../engine/rules.js';
import { viewOf } from '../engine/view.js';
import type { Sitting } from '../play/sitting.js';

const VERSION = 1;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const misses = v.pipe(count, v.maxValue(MAX_MISSES));

const RecordSchema = v.object({
  version: v.literal(VERSION),
  /** Milliseconds since 1970. */
  at: count,
  game: v.picklist(GAMES),
  won: v.boolean(),
  misses,
  missesAllowed: misses,
  lang: v.string(),
  score: v.optional(count),
  spacesAllowed: v.optional(count),
  strictAccents: v.optional(v.boolean()),
  hinted: v.optional(v.boolean()),
  deck: v.optional(v.string()),
  pass: v.optional(count),
  secret: v.optional(v.string()),
  clue: v.optional(v.string()),
  guesses: v.optional(v.array(v.string())),
});

export type RoundRecord = v.InferOutput<typeof RecordSchema>;

export function parseRecord(line: string): RoundRecord | 'damaged' | 'newer' {
  let data: unknown;
  try {
    data = JSON.parse(line);
  } catch {
    return 'damaged';
  }
  if (v.is(RecordSchema, data)) return data;
  return v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), data)
    ? 'newer'
    : 'damaged';
}

/** The record of the round that has just finished, if it counts. */
export function recordOf(
  { step, settings, dealt, hinted }: Sitting,
  at: number,
): RoundRecord | undefined {
  if (step.ask !== 'again' && step.ask !== 'farewell') return undefined;
  const { secretFrom, positional } = RULES[settings.game];
  if (settings.testingMode && secretFrom === 'deck') return undefined;

  const { game, lang, status, missesAllowed, missesLeft, score, spacesAllowed, turns } = viewOf(
    step.round,
  );
  const result = {
    version: VERSION,
    at,
    game,
    won: status === 'won',
    misses: missesAllowed - missesLeft,
    missesAllowed,
    lang,
    hinted: hinted || undefined,
  } as const;
  // What one player typed for another is private, and the guesses would spell it.
  if (secretFrom === 'player') return result;
  return {
    ...result,
    score: score ?? undefined,
    spacesAllowed: positional ? spacesAllowed : undefined,
    strictAccents: step.round.setup.strictAccents || undefined,
    deck: dealt?.deck,
    pass: dealt?.pass,
    secret: step.round.setup.secret,
    clue: dealt?.clue,
    guesses: turns.map(({ kind, text, spaces }) =>
      kind === 'solve' ? `!${text}` : [text, ...(positional ? spaces : [])].join(' '),
    ),
  };
}
