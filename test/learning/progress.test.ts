import { expect, test } from 'vitest';
import { progressOf } from '../../src/learning/add-up.js';
import { starsIn } from '../../src/learning/album.js';
import { cardsToPractise } from '../../src/learning/practice.js';
import { starsFor } from '../../src/learning/stars.js';
import { barsOf } from '../../src/present/statistics.js';

const DAY = 86_400_000;

const round = (day, fields = {}) => ({
  profile: 'default',
  at: day * DAY,
  format: 'solo',
  game: 'solo',
  lang: 'en',
  secret: 'otter',
  won: true,
  misses: 0,
  missesAllowed: 8,
  ...fields,
});
const LOST = { won: false, misses: 8 };

/** The first day from `from` on which the word is due, if it is within a year. */
function nextDue(records, from) {
  const { schedule } = progressOf('default', records);
  return Array.from({ length: 365 }, (_, later) => from + later).find(
    (day) => cardsToPractise(schedule, { game: 'solo', now: day * DAY }).length > 0,
  );
}

test.each([
  ['solo', 2, false, 3],
  ['solo', 3, false, 2],
  ['solo', 6, false, 1],
  ['solo', 0, true, 2],
  ['spaces', 5, false, 3],
  ['spell', 0, false, 3],
  ['spell', 1, false, 2],
  ['spell', 3, false, 1],
])('a win at %s with %i misses and hint %s earns %i stars', (game, misses, hinted, stars) => {
  expect(starsFor({ game, won: true, misses, hinted })).toBe(stars);
});

test('a word keeps its most stars, and earns them once', () => {
  const records = [round(0, { misses: 4 }), round(1), round(2, LOST), round(400)];
  const after = (count) => progressOf('default', records.slice(0, count));
  expect([1, 2, 3, 4].map((count) => starsIn(after(count).album))).toEqual([2, 3, 3, 3]);
  expect([1, 2, 3, 4].map((count) => after(count).newStars)).toEqual([2, 1, 0, 0]);
});

test('a lost word is due until it is won, and then after longer and longer gaps until it is learnt', () => {
  const records = [round(0, LOST)];
  const days = [];
  for (let day = nextDue(records, 0); day !== undefined; day = nextDue(records, day)) {
    days.push(day);
    records.push(round(day));
  }
  const gaps = days.slice(1).map((day, place) => day - days[place]);
  expect(days.slice(0, 2)).toEqual([0, 1]);
  expect(gaps.length).toBeGreaterThan(2);
  expect(gaps).toEqual([...new Set(gaps)].sort((a, b) => a - b));
});

test('a hard win comes back, and an easy one does not', () => {
  expect(nextDue([round(0, { misses: 7 })], 0)).toBe(1);
  expect(nextDue([round(0, { misses: 5 })], 0)).toBeUndefined();
});

test('a clock that was set back, and many losses, break nothing', () => {
  const losses = Array.from({ length: 200 }, (_, count) => round(500 - count, LOST));
  expect(nextDue([...losses, round(0)], 0)).toBe(1);
});

test('one win with 25 misses makes a short chart', () => {
  const { statistics } = progressOf('default', [round(0, { misses: 25 })]);
  const bars = barsOf(statistics.games.solo);
  expect(bars).toHaveLength(8);
  expect(bars.at(-2)).toEqual({ name: '13–25 misses', rounds: 1 });
});
