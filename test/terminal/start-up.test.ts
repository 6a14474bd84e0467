// What makes start-up slow, without timing it. `npm run bench -- start-up` has the times.
import { expect, test } from 'vitest';
import { fileWith, hangman } from '../support/command.js';

const WATCH = `
for (const name of Object.getOwnPropertyNames(Intl)) delete Intl[name];
process.on('exit', () => console.error(Object.keys(require.cache).length - 1, 'loaded'));`;

test.each([
  ['duel', ['cat', '3', ...'cat', 'n']],
  ['solo', [...'abcdefghijklmnopqrstuvwxyz']],
  ['spaces', ['1', ...Array(20).fill('q\n0')]],
])('a scripted round of %s loads one file, and needs no Intl', (game, answers) => {
  const NODE_OPTIONS = `--require ${fileWith(WATCH, 'watch.cjs')}`;
  const { stdout, stderr } = hangman([game], answers, { NODE_OPTIONS });
  expect(stdout).toMatch(/again\?/);
  expect(stderr).toBe('1 loaded\n');
});
