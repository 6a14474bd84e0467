import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fileWith, fixture, hangman, newFolder } from '../support/command.js';

/** Sets the command's clock, which then stands still. */
function at(time, more = {}) {
  const clock = `const Real = Date;
    globalThis.Date = class extends Real {
      constructor(...args) { super(...(args.length > 0 ? args : [Date.now()])); }
      static now = () => Real.parse('${time}');
    };`;
  return { NODE_OPTIONS: `--require "${fileWith(clock, 'clock.cjs')}"`, TZ: 'UTC', ...more };
}

const IN_THE_BROWSER = Object.entries(
  JSON.parse(readFileSync(fixture('released', 'daily.json'), 'utf8')),
);

test.each(IN_THE_BROWSER.slice(0, 6))('on %s it is the browser’s puzzle', (date, answer) => {
  const { values } = hangman(['daily'], [`solve ${answer}`], at(`${date}T12:00Z`));
  expect(values('The phrase was')).toEqual([answer]);
});

test('it goes by the player’s own calendar, and prints the lines that solo does', () => {
  const env = at('2026-12-24T11:30Z', { TZ: 'Pacific/Auckland' });
  const { values, lines, status } = hangman(['daily'], [...'ozmet'], env);
  expect(values('Phrase')).toEqual(['** ***', '** *oo', '** *oo', 'M* *oo', 'Me *oo', 'Me too']);
  expect(values('Misses left')).toEqual(['8', '8', '7', '7', '7', '7']);
  expect(lines).toEqual(expect.arrayContaining(['You win!', 'The phrase was: Me too']));
  expect(status).toBe(0);
});

test('a day’s first result stands', () => {
  const env = at('2026-12-25T12:00Z', { HANGMAN_HOME: newFolder() });
  hangman(['daily'], [...'abcdfghi'], env);
  expect(hangman(['daily'], ['solve me too'], env).stderr).toContain(
    'and lost. That result stands',
  );
  expect(JSON.parse(hangman(['stats', '--json'], [], env).stdout)).toMatchObject({
    played: 1,
    won: 0,
  });
});

test('an earlier day can be played, and leaves the streak alone', () => {
  const home = { HANGMAN_HOME: newFolder() };
  const daily = () => JSON.parse(hangman(['stats', '--json'], [], later).stdout).daily;
  const later = at('2026-12-26T12:00Z', home);
  const late = hangman(['daily', '--date', '2026-12-25'], ['solve me too'], later);
  expect(late.values('The phrase was')).toEqual(['Me too']);
  expect(daily()).toMatchObject({ played: 1, won: 1, currentStreak: 0, bestStreak: 0 });
  expect(hangman(['daily', '--date', '2026-12-25'], [], later).stderr).toContain('that day’s');
});

test('it has its own figures, where a hint is marked', () => {
  const env = at('2026-12-25T12:00Z', { HANGMAN_HOME: newFolder() });
  hangman(['daily', '--date', '2026-12-25'], ['hint', 'solve me too'], env);
  expect(JSON.parse(hangman(['stats', '--json'], [], env).stdout)).toMatchObject({
    daily: { played: 1, hinted: 1, currentStreak: 1 },
    games: { solo: { played: 0 } },
  });
});

test.each([
  ['2026-12-26', 'is not out yet'],
  ['2026-02-30', 'must be a date such as 2026-12-25'],
  ['25/12/2026', 'must be a date such as 2026-12-25'],
])('--date %s is refused', (date, why) => {
  const { status, stderr } = hangman(['daily', '--date', date], [], at('2026-12-25T12:00Z'));
  expect([status, stderr]).toEqual([2, expect.stringContaining(why)]);
});
