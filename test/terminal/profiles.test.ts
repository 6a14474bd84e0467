import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fixture, hangman, newFolder, withSecret } from '../support/command.js';

function computer() {
  const env = { HANGMAN_HOME: newFolder() };
  const run = (args, answers) => hangman(args, answers, env);
  return {
    run,
    json: (...args) => JSON.parse(run([...args, '--json']).stdout),
    lose: (secret, ...more) =>
      run(['solo', '--misses', '1', ...withSecret(secret), ...more], ['z']),
    practice: (...more) =>
      run(['solo', '--practice', '--testing-mode', ...more]).values('Secret word'),
  };
}

test('each profile has its own statistics and practice, whatever the case of its name', () => {
  const { json, lose, practice } = computer();
  expect(lose('cat', '--profile', 'Ann').stderr).toContain('Hello, Ann!');
  expect(lose('cat', '--profile', ' ANN').stderr).toBe('');
  lose('dog');
  expect([json('stats', '--profile', 'ann').played, json('stats').played]).toEqual([2, 1]);
  expect([practice('--profile', 'Ann'), practice()]).toEqual([['cat'], ['dog']]);
  expect(json('profiles')).toEqual(['default', 'Ann']);
});

test('a profile can be renamed, the default one too, and deleted', () => {
  const { run, json, lose, practice } = computer();
  lose('cat', '--profile', '../Ann');
  lose('dog');
  expect(json('profiles', 'rename', 'default', 'Bob')).toEqual(['../Ann', 'Bob']);
  expect(json('profiles', 'rename', 'bob', 'BOB')).toEqual(['../Ann', 'BOB']);
  expect([practice('--profile', 'Bob'), practice()]).toEqual([['dog'], []]);
  expect(run(['profiles', 'rename', '../Ann', 'bob']).stderr).toContain('already a profile');
  expect(json('profiles', 'delete', '../ann')).toEqual(['BOB']);
  expect(practice('--profile', '../Ann')).toEqual([]);
});

test.each([
  [['stats', '--profile', 'Anne'], 'There is no profile "Anne". There is only Ann.'],
  [['profiles', 'delete', 'Anne'], 'There is no profile "Anne".'],
  [['profiles', 'delete'], 'hangman profiles delete NAME'],
  [['solo', '--profile', 'x'.repeat(21)], 'needs 1 to 20 characters'],
])('%j is refused', (args, why) => {
  const { run, lose } = computer();
  lose('cat', '--profile', 'Ann');
  expect(run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(why) });
});

test('the menu keeps its choices, for each profile', () => {
  const { run } = computer();
  run([], ['p', 'rocket', 'w', 'animals', 'l', 'easy', 'q']);
  expect(run([], ['q']).stdout).toMatch(/Words - Animals\n.*Level - Easy\n.*Picture - Rocket/);
  expect(run(['--profile', 'Ann'], ['q']).stdout).toContain('Picture - Gallows');
  expect(run(['--theme', 'cake'], ['q']).stdout).toContain('Picture - Cake');
});

test('a profile in format 1 opens', () => {
  const env = { HANGMAN_HOME: newFolder() };
  copyFileSync(fixture('profile-v1.json'), join(env.HANGMAN_HOME, 'profile.json'));
  expect(hangman([], ['q'], env).stdout).toMatch(/Animals\n.*Easy\n.*Rocket/);
});
