// Puts launcher.cjs in front of the bundled command, and saves what V8 compiles in a round of each game.
import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const ROUNDS = {
  duel: ['Cats rule.', '3', ...'aespdtcrtuln'],
  solo: [...'etaoisrhldcumqzxjkv0123'],
  spaces: ['1', 'e', '0', ...Array(20).fill('q\n0'), 'n'],
};

const SAVE_AT_EXIT = `process.on('exit', () => {
  const { script, saved } = require.cache[process.argv[1]].bytecode;
  require('node:fs').writeFileSync(saved, script.createCachedData());
});`;

export function addLauncher(command) {
  const program = `(function (exports, require, module, __filename, __dirname) {${readFileSync(command)}\n});`;
  writeFileSync(join(dirname(command), 'program.js'), program);
  copyFileSync('scripts/launcher.cjs', command);
  const home = mkdtempSync(join(tmpdir(), 'hangman-build-'));
  const saver = join(home, 'save.cjs');
  writeFileSync(saver, SAVE_AT_EXIT);
  // Each run starts from the last one's bytecode, and the second of a game has a history to read.
  for (const game of [...Object.keys(ROUNDS), 'solo'])
    execFileSync(process.execPath, ['--require', saver, realpathSync(command), game], {
      input: `${ROUNDS[game].join('\n')}\n`,
      env: { ...process.env, HANGMAN_HOME: home },
    });
  rmSync(home, { recursive: true });
}
