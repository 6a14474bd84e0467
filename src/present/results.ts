/** What the host takes away from a match. */
import { csvText } from '../i18n/text/csv.js';
import type { PlayedRound } from '../match/match.js';
import { csvOf } from '../words/spreadsheet.js';
import { secondsIn } from './podium.js';
import type { StandingRow } from './standings.js';

/** Of those who tried each: the fewest solved first, and then the most misses. */
export const hardestWords = (rounds: readonly PlayedRound[], standings: readonly StandingRow[]) =>
  rounds
    .map(({ card, outcomes }) => {
      const tries = standings
        .flatMap(({ id }) => outcomes[id] ?? [])
        .filter(({ result }) => ['solved', 'beaten', 'lost', 'unfinished'].includes(result));
      return {
        secret: card.text,
        players: tries.length,
        solved: tries.filter(({ result }) => result === 'solved').length,
        misses: tries.reduce((sum, { misses }) => sum + misses, 0),
      };
    })
    .filter(({ players }) => players > 0)
    .sort((a, b) => a.solved / a.players - b.solved / b.players || b.misses - a.misses);

export function resultsCsv(
  rounds: readonly PlayedRound[],
  standings: readonly StandingRow[],
): string {
  const data = standings.flatMap(({ id, name, rank, ...total }) =>
    rounds.flatMap(({ card, outcomes }, index) => {
      if (!outcomes[id]) return [];
      const { misses, ms, score, hinted } = outcomes[id];
      const result = csvText.result(outcomes[id]);
      const hint = hinted ? csvText.hinted() : '';
      // Totals are on each of a pupil's rows, so that the sheet can be sorted and filtered.
      return [
        [
          ...[name, rank, index + 1, card.text, result, misses, secondsIn(ms), score, hint],
          ...[
            total.credited,
            total.won,
            total.misses,
            secondsIn(total.ms),
            total.score,
            total.hinted,
          ],
        ],
      ];
    }),
  );
  return csvOf(csvText.columns().split(','), data);
}
