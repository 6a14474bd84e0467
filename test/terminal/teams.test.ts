import { expect, test } from 'vitest';
import { fileWith, hangman, newFolder, withSecret } from '../support/command.js';

const TEAMS = ['--players', 'Red, Blue'];

test('a hit keeps the turn, a miss passes it, and a repeat or a refusal does neither', () => {
  const { values, lines, status } = hangman(
    ['solo', ...TEAMS, ...withSecret('cat')],
    ['c', 'x', 'x', '%', 'a', 'solve cot', 't', 'n'],
  );
  expect(values('Turn')).toEqual(['Red', 'Red', 'Blue', 'Blue', 'Blue', 'Blue', 'Red']);
  expect(lines).toEqual(
    expect.arrayContaining(['You win!', 'The phrase was: cat', 'Red wins the round.']),
  );
  expect(lines.slice(-5)).toEqual([
    'Red wins! Thanks for playing!',
    'Standings',
    '1. Red: 1 won, 1 miss',
    '2. Blue: 0 won, 1 miss',
    '',
  ]);
  expect(status).toBe(0);
});

test('teams take it in turn to open a round, and the most rounds won ranks first', () => {
  const { values, lines } = hangman(
    ['solo', ...TEAMS, ...withSecret('a')],
    ['a', 'y', 'a', 'y', 'x', 'solve a', 'y', 'a', 'y', 'x', 'y', 'a', 'n'],
  );
  expect(values('Turn')).toEqual(['Red', 'Blue', 'Red', 'Blue', 'Blue', 'Red', 'Blue', 'Red']);
  expect(lines.slice(-3, -1)).toEqual(['1. Blue: 3 won, 1 miss', '2. Red: 2 won, 2 misses']);
});

test('in Hangman 2.0 the round’s points go to whoever finishes it, and points rank first', () => {
  const words = ['--words', fileWith('ab\ncd\nef\n'), '--seed', '1'];
  const secrets = hangman(
    ['spaces', ...words, '--testing-mode', '--misses', '1'],
    Array(3).fill(['1', 'solve no', 'y']).flat(),
  ).values('Secret word');
  const [first, second, third] = secrets.map((secret) => `solve ${secret}`);
  const { lines } = hangman(
    ['spaces', ...TEAMS, ...words, '--misses', '3'],
    ['2', 'z', '0', first, 'y', '2', 'solve no', 'solve nor', second, 'y', '1', third],
  );
  expect(lines.slice(-3, -1)).toEqual([
    '1. Red: 30 points, 1 won, 2 misses',
    '2. Blue: 15 points, 2 won, 1 miss',
  ]);
});

test('their rounds are not in the player’s own statistics', () => {
  const env = { HANGMAN_HOME: newFolder() };
  expect(hangman(['solo', ...TEAMS, ...withSecret('a')], ['a', 'n'], env).lines).toContain(
    'You win!',
  );
  expect(JSON.parse(hangman(['stats', '--json'], [], env).stdout).played).toBe(0);
});

test('a name reaches the screen with no escape sequence', () => {
  const { stdout, values } = hangman(['solo', '--players', '\x1b[31mRed,Blue']);
  expect(stdout).not.toContain('\x1b');
  expect(values('Turn')).toEqual([expect.stringContaining('Red')]);
});

test.each([
  [['solo', '--players', 'Red'], 'at least 2'],
  [['solo', '--players', 'a,b,c,d,e,f,g,h,i'], 'only 8'],
  [['solo', '--players', 'Red,,Blue'], '1 to 20 characters'],
  [['solo', '--players', 'Red,RED'], 'the same'],
  [['solo', ...TEAMS, '--practice'], "can't be used together"],
  [['duel', ...TEAMS], 'does not apply'],
])('%j is wrong usage', (args, cause) => {
  expect(hangman(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
