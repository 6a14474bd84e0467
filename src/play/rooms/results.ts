/** What the host takes away from a match. */
import Papa from 'papaparse';
import { HOST_TEXT } from '../../messages/rooms.js';
import type { Results } from './protocol.js';

/** Of those who tried each: the fewest solved first, and then the most misses. */
export const hardestWords = ({ rounds, standings }: Results) =>
  rounds
    .map(({ secret, outcomes }) => {
      const tries = standings
        .flatMap(({ id }) => outcomes[id] ?? [])
        .filter(({ result }) => ['solved', 'lost', 'unfinished'].includes(result));
      return {
        secret,
        players: tries.length,
        solved: tries.filter(({ result }) => result === 'solved').length,
        misses: tries.reduce((sum, { misses }) => sum + misses, 0),
      };
    })
    .filter(({ players }) => players > 0)
    .sort((a, b) => a.solved / a.players - b.solved / b.players || b.misses - a.misses);

/** Anything that a spreadsheet would read as a formula, a number, a date or a truth value. */
const NOT_TEXT =
  /^(?:[^\p{L}]|(?:true|false)$|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\W*\d)/iu;

export function resultsCsv({ rounds, standings }: Results): string {
  const data = standings.flatMap(({ id, name, rank }) =>
    rounds.flatMap(({ secret, outcomes }, index) => {
      if (!outcomes[id]) return [];
      const { result, misses, ms, score } = outcomes[id];
      const seconds = Math.round(ms / 1000);
      return [[name, rank, index + 1, secret, HOST_TEXT.results[result], misses, seconds, score]];
    }),
  );
  // The mark tells Excel that this is UTF-8.
  return `\ufeff${Papa.unparse({ fields: HOST_TEXT.columns, data }, { escapeFormulae: NOT_TEXT })}\r\n`;
}
