/** All that one profile's records add up to. */
import type { Album } from './album.js';
import type { Days } from './daily.js';
import type { Pass } from './rotation.js';
import type { Schedule } from './schedule.js';
import type { Skill } from './skill.js';
import { noStatistics, type Statistics } from './statistics.js';

export interface Progress {
  readonly statistics: Statistics;
  readonly schedule: Schedule;
  readonly album: Album;
  /** How many of the album's stars the last round added. */
  newStars: number;
  /** By the name of each adaptive format. */
  readonly skills: Map<string, Skill>;
  /** The daily puzzles that were played on their day, and those that were played later. */
  readonly days: Days;
  readonly lateDays: Days;
  /** By the deck's id. */
  readonly passes: Map<string, Pass>;
}

export const noProgress = (): Progress => ({
  statistics: noStatistics(),
  schedule: new Map(),
  album: new Map(),
  newStars: 0,
  skills: new Map(),
  days: new Map(),
  lateDays: new Map(),
  passes: new Map(),
});
