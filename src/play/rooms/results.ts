/** What the host takes away from a match. */
import Papa from 'papaparse';
import { HOST_TEXT } from '../../messages/rooms.js';
import type { PlayedRound, Standing } from './protocol.js';

/** Those that the fewest solved come first, and then those with the most misses. */
export const hardestWords = (rounds: readonly PlayedRound[]) =>
  rounds
    .map(({ secret, outcomes }) => {
      const all = Object.values(outcomes);
      const misses = all.reduce((sum, outcome) => sum + outcome.misses, 0);
      return {
        secret,
        players: all.length,
        solved: all.filter(({ solved }) => solved).length,
        misses,
      };
    })
    .sort(
      (a, b) => a.solved / (a.players || 1) - b.solved / (b.players || 1) || b.misses - a.misses,
    );

/** Anything that a spreadsheet would read as a formula, a number, a date or a truth value. */
const NOT_TEXT =
  /^(?:[^\p{L}]|(?:true|false)$|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\W*\d)/iu;

export function resultsCsv(rounds: readonly PlayedRound[], standings: readonly Standing[]): string {
  const data = standings.flatMap(({ id, name, rank }) =>
    rounds.flatMap(({ secret, outcomes }, index) => {
      const outcome = outcomes[id];
      if (!outcome) return [];
      return [
        [
          name,
          rank,
          index + 1,
          secret,
          outcome.solved ? 'yes' : 'no',
          outcome.misses,
          Math.round(outcome.ms / 1000),
          outcome.score,
        ],
      ];
    }),
  );
  // The mark tells Excel that this is UTF-8.
  return `\ufeff${Papa.unparse({ fields: HOST_TEXT.columns, data }, { escapeFormulae: NOT_TEXT })}\r\n`;
}
