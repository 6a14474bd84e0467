import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test, vi } from 'vitest';
import { newFolder, ROOT } from './support/command.js';
import { serve } from './support/serve.js';

vi.setConfig({ testTimeout: 600_000 });

// The user's own registry settings stay, but not those that `npm test` made for this checkout.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_(config_(local_)?prefix|package|lifecycle)/.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  HANGMAN_HOME: newFolder(),
  npm_config_prefer_offline: 'true',
};

const run = (cwd, command, args, input = '') =>
  execFileSync(command, args, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' });

const DUEL = 'cat\n3\nc\na\nt\n';
const WIN = 'Well done. You win the game!';

/** The working tree as a new repository, so that work not yet committed is tested too. */
const repository = newFolder();

beforeAll(() => {
  const made = ['.git', 'node_modules', 'dist'].map((name) => join(ROOT, name));
  cpSync(ROOT, repository, { recursive: true, filter: (path) => !made.includes(path) });
  const author = [
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgsign=false',
  ];
  run(repository, 'git', ['init']);
  run(repository, 'git', ['add', '.']);
  run(repository, 'git', [...author, 'commit', '-m', 'Test']);
});

async function expectWorkingCommand(folder, command) {
  const server = await serve(command, [], env);
  expect((await fetch(`${server.url}healthz`)).status).toBe(200);
  const page = await fetch(server.url)
    .then((response) => response.text())
    .finally(server.stop);
  expect(page).toContain('<title>Hangman</title>');
  expect(run(folder, command, ['duel'], DUEL)).toContain(WIN);
  expect(run(folder, command, ['solo'])).toContain('Misses left: 8');
}

test('a fresh clone plays with npm start, and packs into a working command and library', async () => {
  const clone = newFolder();
  run(clone, 'git', ['clone', repository, '.']);
  expect(run(clone, 'npm', ['start', '--', 'duel'], DUEL)).toContain(WIN);
  expect(run(clone, 'git', ['status', '--porcelain'])).toBe('');

  const tarball = join(clone, run(clone, 'npm', ['pack', '--silent']).trim());
  const project = newFolder();
  writeFileSync(join(project, 'package.json'), '{"type": "module"}');
  run(project, 'npm', ['install', tarball]);
  await expectWorkingCommand(project, join(project, 'node_modules', '.bin', 'hangman'));

  const manual = readFileSync(join(ROOT, 'docs', 'library.md'), 'utf8');
  const [, example, output] = /```ts\n(.*?)```.*?```text\n(.*?)```/s.exec(manual);
  writeFileSync(join(project, 'bot.ts'), example);
  run(project, join(ROOT, 'node_modules', '.bin', 'tsc'), [
    '--strict',
    '--module',
    'nodenext',
    'bot.ts',
  ]);
  expect(run(project, 'node', ['bot.js'])).toBe(output);

  const guessing = /## The guesser.*?```ts\n(.*?)```.*?```text\n(.*?)```/s.exec(manual);
  writeFileSync(join(project, 'guess.ts'), guessing[1]);
  run(project, join(ROOT, 'node_modules', '.bin', 'tsc'), [
    '--strict',
    '--module',
    'nodenext',
    'guess.ts',
  ]);
  expect(run(project, 'node', ['guess.js'])).toBe(guessing[2]);

  const listExports = 'console.log(Object.keys(await import("hangman")).join())';
  expect(run(project, 'node', ['--input-type=module', '-e', listExports])).toBe(
    'deal,guess,solve,startRound,viewOf\n',
  );
});

test('the command works when installed globally from a git URL', async () => {
  const prefix = newFolder();
  run(prefix, 'npm', [
    'install',
    '--global',
    '--prefix',
    prefix,
    `git+${pathToFileURL(repository)}`,
  ]);
  expect(existsSync(join(prefix, 'lib', 'node_modules', 'hangman', 'src'))).toBe(false);
  await expectWorkingCommand(prefix, join(prefix, 'bin', 'hangman'));
});
