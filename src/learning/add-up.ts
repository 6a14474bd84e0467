/**
 * Adds records to a profile's progress. It takes them one at a time, so a store can keep the sum and
 * add only the new ones. The sum is changed in place, because it may hold thousands of words.
 */

import { addToStatistics } from './add-to-statistics.js';
import { addToAlbum } from './album.js';
import { addToDays } from './daily.js';
import { noProgress, type Progress } from './progress.js';
import { formatIn, type RoundRecord } from './record.js';
import { addToPass } from './rotation.js';
import { addToSchedule } from './schedule.js';
import { NEW_SKILL, skillAfter } from './skill.js';

/** The records are oldest first. Those of other profiles are passed over. */
export function progressOf(
  profile: string,
  records: Iterable<RoundRecord>,
  progress = noProgress(),
): Progress {
  const { statistics, schedule, album, skills, days, lateDays, passes } = progress;
  for (const record of records) {
    if (record.profile !== profile) continue;
    const { deck, pass, secret, format = '', won } = record;
    const { hasStandings, isLate, isAdaptive } = formatIn(record);
    if (deck !== undefined && pass !== undefined && secret !== undefined)
      passes.set(deck, addToPass(passes.get(deck), pass, secret));
    // A round between several players uses a word up, but says nothing about this one.
    if (hasStandings) continue;
    addToStatistics(statistics, record);
    addToSchedule(schedule, record);
    progress.newStars = addToAlbum(album, record);
    addToDays(isLate ? lateDays : days, record);
    if (isAdaptive) skills.set(format, skillAfter(skills.get(format) ?? NEW_SKILL, won));
  }
  return progress;
}
