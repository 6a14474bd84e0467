/** A finished round, as it is stored. docs/progress.md describes the format. */

import { type Game, RULES } from '../engine/rules.js';
import { type View, viewOf } from '../engine/view.js';
import type { Card } from '../match/actions.js';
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

  const board = viewOf(current.board);
  const [won, hinted] = [board.status === 'won', hadHint(match, current, null)];
  return recordFrom(board, current.card, { profile, at, format: settings.format, won, hinted });
}

export function recordFrom(
  board: View,
  card: Omit<Card, 'text'>,
  facts: Pick<RoundRecord, 'profile' | 'at' | 'format' | 'won' | 'hinted'>,
): RoundRecord {
  const { game, lang, missesAllowed, missesLeft, score, spacesAllowed } = board;
  const { secretFrom, positional } = RULES[game];
  const result = {
    version: RECORD_VERSION,
    ...facts,
    game,
    misses: missesAllowed - missesLeft,
    missesAllowed,
    lang,
    hinted: facts.hinted || undefined,
  } as const;
  // What one player typed for another is private, and the guesses would spell it.
  if (secretFrom === 'player') return result;
  return {
    ...result,
    score: score === null ? undefined : facts.won ? score : 0,
    spacesAllowed: positional ? spacesAllowed : undefined,
    strictAccents: board.strictAccents || undefined,
    deck: card.deck,
    pass: card.pass,
    secret: board.secret ?? undefined,
    clue: card.clue,
    guesses: board.turns.map(({ kind, text, spaces }) =>
      kind === 'solve' ? `!${text}` : [text, ...(positional ? spaces : [])].join(' '),
    ),
  };
}
