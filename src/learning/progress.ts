/**
 * All that one profile's records add up to. It takes them one at a time, so a store can keep it and
 * add only the new ones. It is changed in place, because it may hold thousands of words.
 */
import { addToDays, type Days } from './daily.js';
import { addToLostWords, type LostWords } from './practice.js';
import { formatIn, type RoundRecord } from './record.js';
import { addToPass, type Pass } from './rotation.js';
import { addToStatistics, noStatistics, type Statistics } from './statistics.js';

export interface Progress {
  readonly statistics: Statistics;
  readonly lost: LostWords;
  readonly days: Days;
  /** By the deck's id. */
  readonly passes: Map<string, Pass>;
}

const noProgress = (): Progress => ({
  statistics: noStatistics(),
  lost: new Map(),
  days: new Map(),
  passes: new Map(),
});

/** The records are oldest first. Those of other profiles are passed over. */
export function progressOf(
  profile: string,
  records: Iterable<RoundRecord>,
  progress = noProgress(),
): Progress {
  const { statistics, lost, days, passes } = progress;
  for (const record of records) {
    if (record.profile !== profile) continue;
    const { deck, pass, secret } = record;
    if (deck !== undefined && pass !== undefined && secret !== undefined)
      passes.set(deck, addToPass(passes.get(deck), pass, secret));
    // A round between several players uses a word up, but says nothing about this one.
    if (formatIn(record).hasStandings) continue;
    addToStatistics(statistics, record);
    addToLostWords(lost, record);
    addToDays(days, record);
  }
  return progress;
}
