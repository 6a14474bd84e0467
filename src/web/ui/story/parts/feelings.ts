import type { Moment } from '../../../../present/story.js';

export type Mood = 'happy' | 'worried' | 'joyful' | 'asleep';

/** The share of the allowed misses that has been used, from 0 to 1. */
export const troubleOf = ({ misses, missesAllowed }: Moment): number => misses / missesAllowed;

export function moodOf(moment: Moment): Mood {
  if (moment.status === 'won') return 'joyful';
  if (moment.status === 'lost') return 'asleep';
  return troubleOf(moment) > 0.6 ? 'worried' : 'happy';
}
