import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { addToDays, dailyStreak } from '../../src/learning/daily.js';
import { dailyListId, dailyPuzzle } from '../../src/learning/daily-puzzle.js';
import { loadDailyList } from '../../src/terminal/files/packs.js';

function answersFrom(first, length) {
  return Array.from({ length }, (_, day) => {
    const date = new Date(Date.parse(first) + day * 86_400_000).toISOString().slice(0, 10);
    return dailyPuzzle(date, loadDailyList(dailyListId(date))).card.text;
  });
}

const hashOf = (answers) => createHash('sha256').update(answers.join('\n')).digest('hex');

test('every day from 2024 to the end of January 2027 keeps its released answer', () => {
  expect(hashOf(answersFrom('2024-01-01', 1127))).toBe(
    '07abce3ad59c539be806d102f47cfb24444fa6ac1771a987d2ae680bb52f5bd0',
  );
});

test.each(['1969-06-01', '2026-08-01', '2027-02-01', '2028-01-01'])(
  'no puzzle comes twice in the year from %s',
  (first) => {
    expect(new Set(answersFrom(first, 366)).size).toBe(366);
  },
);

test.each([
  ['2027-03-01', 2],
  ['2027-03-02', 2],
  ['2027-03-03', 0],
  ['2027-02-27', 0],
])('on %s the daily streak is %i', (today, streak) => {
  const results = { '02-26': true, '02-27': false, '02-28': true, '03-01': true };
  const days = new Map();
  for (const [day, won] of Object.entries(results))
    addToDays(days, { deck: `daily:2027-${day}`, won });
  expect(dailyStreak(days, today)).toBe(streak);
});
