import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pty from '@lydell/node-pty';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { environment, hangman, newFolder } from '../support/command.js';

const SHELLS = {
  bash: { args: ['--norc'], load: 'source ./script' },
  zsh: { args: ['-f'], load: 'autoload -U compinit; compinit -uD; source ./script' },
  fish: { args: ['--no-config'], load: 'source ./script' },
};

describe.each(Object.keys(SHELLS))('in %s', (shell) => {
  test.skipIf(!inject('shells').includes(shell))(
    'Tab completes commands, options and values',
    async () => {
      const cwd = newFolder();
      writeFileSync(join(cwd, 'script'), hangman(['completions', shell]).stdout);
      writeFileSync(join(cwd, 'week-12.txt'), '');
      writeFileSync(join(cwd, 'hangman'), '#!/bin/sh\necho "ran [$*]"\n', { mode: 0o755 });
      const env = environment({ HOME: cwd, PATH: `${cwd}:${process.env.PATH}` });
      const child = pty.spawn(shell, SHELLS[shell].args, { name: 'dumb', cols: 200, cwd, env });
      onTestFinished(() => child.kill('SIGKILL'));
      let output = '';
      child.onData((data) => {
        output += data;
      });
      child.write(`${SHELLS[shell].load}; hangman loaded\r`);
      await expect.poll(() => output).toContain('ran [loaded]');

      for (const [typed, completed] of [
        ['dai\t', 'daily'],
        ['solo --play\t', 'solo --players'],
        ['solo --theme snow\t', 'solo --theme snowman'],
        ['spaces --pack anim\t', 'spaces --pack animals'],
        ['solo --words wee\t', 'solo --words week-12.txt'],
        ['words ch\twee\t', 'words check week-12.txt'],
        ['serve --clas\t', 'serve --classroom'],
      ]) {
        child.write(`hangman ${typed}\r`);
        await expect.poll(() => output).toContain(`ran [${completed}]`);
      }
    },
  );
});

test('another shell is wrong usage', () => {
  expect(hangman(['completions', 'csh'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('bash|zsh|fish'),
  });
});
