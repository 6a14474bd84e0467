import { formatOf } from '../match/formats.js';
import type { Screen } from './screen.js';
import type { StandingRow } from './standings.js';

export interface Step {
  readonly rank: number;
  /** Seats that tie share a step. */
  readonly rows: readonly StandingRow[];
}

export const secondsIn = (ms: number): number => Math.round(ms / 1000);

/** The first three places, of those who have won something. Together has none. */
export function podiumOf({ view, standings }: Screen): Step[] {
  if (formatOf(view).wonBy === 'everyone') return [];
  return [1, 2, 3]
    .map((rank) => ({ rank, rows: standings.filter((row) => row.rank === rank && row.won > 0) }))
    .filter(({ rows }) => rows.length > 0);
}
