// What makes start-up slow, without timing it. `npm run bench -- start-up` has the times.
import { expect, test } from 'vitest';
import { fileWith, hangman } from '../support/command.js';

const WATCH = `
for (const name of Object.getOwnPropertyNames(Intl)) delete Intl[name];
process.on('exit', () => {
  const { script } = require.cache[process.argv[1]].bytecode;
  console.error(Object.keys(require.cache).length - 1, 'loaded, compiled:', script.cachedDataRejected);
});`;

test.each([
  ['duel', ['cat', '3', ...'cat', 'n']],
  ['solo', [...'abcdefghijklmnopqrstuvwxyz']],
  ['spaces', ['1', ...Array(20).fill('q\n0')]],
])(
  'a scripted round of %s loads one file from its bytecode, and needs no Intl',
  (game, answers) => {
    const NODE_OPTIONS = `--require ${fileWith(WATCH, 'watch.cjs')}`;
    const { stdout, stderr } = hangman([game], answers, { NODE_OPTIONS });
    expect(stdout).toMatch(/again\?/);
    expect(stderr).toBe('1 loaded, compiled: false\n');
  },
);

test('a Node that cannot use the bytecode compiles the source', () => {
  const NODE_OPTIONS = `--max-old-space-size=999 --require ${fileWith(WATCH, 'watch.cjs')}`;
  const { stdout, stderr } = hangman(['duel'], ['cat', '3', ...'cat'], { NODE_OPTIONS });
  expect(stdout).toContain('You win');
  expect(stderr).toContain('compiled: true');
});
