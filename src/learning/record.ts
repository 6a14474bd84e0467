/** A finished round, as it is stored. docs/progress.md describes the format. */

import { type Game, RULES } from '../engine/rules.js';
import { viewOf } from '../engine/view.js';
import type { Change } from '../match/change.js';
import { FORMATS, type Format, formatOf } from '../match/formats.js';
import { hadHint } from '../match/results.js';

export const RECORD_VERSION = 1;

export interface RoundRecord {
  readonly version: typeof RECORD_VERSION;
  readonly profile: string;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly format?: string | undefined;
  readonly game: Game;
  readonly won: boolean;
  readonly misses: number;
  readonly missesAllowed: number;
  readonly lang: string;
  readonly score?: number | undefined;
  readonly spacesAllowed?: number | undefined;
  readonly strictAccents?: boolean | undefined;
  readonly hinted?: boolean | undefined;
  readonly deck?: string | undefined;
  readonly pass?: number | undefined;
  readonly secret?: string | undefined;
  readonly clue?: string | undefined;
  readonly guesses?: readonly string[] | undefined;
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
    version: RECORD_VERSION,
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
