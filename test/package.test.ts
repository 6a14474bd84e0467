import { execFile, spawn, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { environment, newFolder, ROOT } from './support/command.js';
import { freePort, startRedis } from './support/redis.js';
import { openRoom, STORES } from './support/rooms.js';
import { serve } from './support/serve.js';

vi.setConfig({ testTimeout: 600_000, hookTimeout: 600_000 });

// The user's own registry settings stay, but not those that `npm test` made for this checkout.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_(config_(local_)?prefix|package|lifecycle)/.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  HANGMAN_HOME: newFolder(),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  // As npm 12 has it.
  npm_config_allow_git: 'none',
};

async function run(cwd, command, args, input = '') {
  const running = promisify(execFile)(command, args, { cwd, env });
  // A command that reads nothing may already have closed its input.
  running.child.stdin.on('error', () => {}).end(input);
  return (await running).stdout;
}

const README = readFileSync(join(ROOT, 'README.md'), 'utf8');

const DUEL = 'cat\n3\nc\na\nt\n';
const WIN = 'Well done. You win the game!';

/** The working tree as a new repository, so that work not yet committed is tested too. */
async function commitWorkingTree() {
  const repository = newFolder();
  const made = ['.git', 'node_modules', 'dist'].map((name) => join(ROOT, name));
  cpSync(ROOT, repository, { recursive: true, filter: (path) => !made.includes(path) });
  const author = ['user.name=test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  await run(repository, 'git', ['init']);
  await run(repository, 'git', ['add', '.']);
  await run(repository, 'git', [...author.flatMap((each) => ['-c', each]), 'commit', '-m', 'Test']);
  return repository;
}

async function playAndPack(repository) {
  const folder = newFolder();
  await run(folder, 'git', ['clone', repository, '.']);
  const output = await run(folder, 'npm', ['start', '--', 'duel'], DUEL);
  const tarball = join(folder, (await run(folder, 'npm', ['pack', '--silent'])).trim());
  return { folder, output, tarball };
}

async function installLocally(...source) {
  const folder = newFolder();
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
  await run(folder, 'npm', ['install', ...source]);
  const modules = join(folder, 'node_modules');
  return { folder, root: join(modules, 'hangman'), command: join(modules, '.bin', 'hangman') };
}

async function installGlobally(...source) {
  const folder = newFolder();
  await run(folder, 'npm', ['install', '--global', '--prefix', folder, ...source]);
  const root = join(folder, 'lib', 'node_modules', 'hangman');
  return { folder, root, command: join(folder, 'bin', 'hangman') };
}

let clone;
let installs;
let settled;

// They all start at once, and each test waits only for its own.
beforeAll(async () => {
  const repository = await commitWorkingTree();
  const [, flags] = /`npm install --global (.+) git\+URL`/.exec(README);
  const fromGit = [...flags.split(' '), `git+${pathToFileURL(repository)}`];
  clone = playAndPack(repository);
  installs = {
    'locally from the tarball': clone.then(({ tarball }) => installLocally(tarball)),
    'globally from the tarball': clone.then(({ tarball }) => installGlobally(tarball)),
    'locally from git': installLocally(...fromGit),
    'globally from git': installGlobally(...fromGit),
  };
  settled = Promise.allSettled(Object.values(installs));
});

afterAll(() => settled);

/** Runs the set-up script in an empty project, with an npm and a build that do nothing. */
function setUpAlone() {
  const folder = newFolder();
  cpSync(join(ROOT, 'scripts'), join(folder, 'scripts'), { recursive: true });
  cpSync(join(ROOT, 'package.json'), join(folder, 'package.json'));
  writeFileSync(join(folder, 'scripts', 'build.js'), '');
  writeFileSync(join(folder, 'npm'), '#!/bin/sh\n', { mode: 0o755 });
  for (const made of ['node_modules', 'dist']) mkdirSync(join(folder, made));
  return (version) => {
    const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
    const args = ['--import', `data:text/javascript,${pretend}`, 'scripts/setup.js'];
    const PATH = folder + delimiter + process.env.PATH;
    return spawnSync(process.execPath, args, { cwd: folder, env: { PATH }, encoding: 'utf8' });
  };
}

test.each(['18.20.8', '20.18.3', '21.7.3', '22.11.0'])(
  'on Node %s, one line names the versions that work',
  (version) => {
    const { status, stderr } = setUpAlone()(version);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^Hangman needs Node 20\.19 .* 22\.12 .*\n$/);
  },
);

test('after a change of Node, it installs again', () => {
  const setUpOn = setUpAlone();
  expect(setUpOn('20.19.0').stderr).toBe('Installing…\nBuilding…\n');
  expect(setUpOn('20.19.0').stderr).toBe('');
  expect(setUpOn('22.12.0').stderr).toBe('Installing…\n');
  expect(setUpOn('24.0.0').stderr).toBe('Installing…\n');
});

test('the README’s command for PowerShell passes its flags to the game', async () => {
  const [, command] = /In PowerShell.*`(npm start '--' .*)`/.exec(README);
  expect(await run((await clone).folder, 'sh', ['-c', command])).toContain('Misses left');
});

test('a fresh clone plays with npm start, and stays clean', async () => {
  const { folder, output } = await clone;
  expect(output).toContain(WIN);
  expect(await run(folder, 'git', ['status', '--porcelain'])).toBe('');
});

async function packedFiles() {
  const folder = newFolder();
  await run(folder, 'tar', ['-xzf', (await clone).tarball]);
  return readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());
}

test('no file in the tarball names the folder that it was built in', async () => {
  const { folder } = await clone;
  expect((await packedFiles()).filter((path) => readFileSync(path).includes(folder))).toEqual([]);
});

test('the tarball has under 1,000 files, and no binary for one system', async () => {
  const files = await packedFiles();
  expect(files.length).toBeLessThan(1000);
  // How programs begin on Linux, macOS and Windows.
  const isProgram = (path) =>
    /^(7f454c46|cffaedfe|cafebabe|4d5a)/.test(readFileSync(path).toString('hex', 0, 4));
  expect(files.filter(isProgram)).toEqual([]);
});

describe.each([
  'locally from the tarball',
  'globally from the tarball',
  'locally from git',
  'globally from git',
])('installed %s', (how) => {
  test('it plays', async () => {
    const { folder, root, command } = await installs[how];
    expect(existsSync(join(root, 'src'))).toBe(false);
    expect(await run(folder, command, ['duel'], DUEL)).toContain(WIN);
    expect(await run(folder, command, ['solo'])).toContain('Misses left: 8');
  });

  test.each(STORES)('it serves the page and a room on %s, and joins it', async (store) => {
    const { command } = await installs[how];
    const redis = store === 'redis' ? await startRedis(newFolder(), await freePort()) : undefined;
    onTestFinished(() => redis?.stop());
    const server = await serve(command, redis ? ['--redis', redis.url] : [], environment());
    onTestFinished(server.stop);
    expect((await fetch(`${server.url}healthz`)).status).toBe(200);
    expect(await (await fetch(server.url)).text()).toContain('<title>Hangman</title>');

    const { code, host } = await openRoom(server.url, ['cat'], { rounds: 1 });
    const player = spawn(command, ['join', `${server.url}#/room/${code}`, '--name', 'Bo'], {
      env: environment(),
    });
    onTestFinished(() => void player.kill());
    let output = '';
    for (const stream of [player.stdout, player.stderr])
      stream.on('data', (chunk) => {
        output += chunk;
      });
    await expect.poll(() => output).toContain('You are in!');
    await host.send({ kind: 'next' });
    await expect.poll(() => output).toContain('Misses left');
    player.stdin.write('solve cat\n');
    await expect.poll(() => output).toContain('You win');
  });
});

test('the installed library runs the examples in its manual', async () => {
  const { folder: project } = await installs['locally from the tarball'];
  const manual = readFileSync(join(ROOT, 'docs', 'library.md'), 'utf8');
  const examples = [...manual.matchAll(/```ts\n(.*?)```.*?```text\n(.*?)```/gs)];
  const names = examples.map(([, code], index) => {
    writeFileSync(join(project, `example-${index}.ts`), code);
    return `example-${index}.ts`;
  });
  const tsc = join(ROOT, 'node_modules', '.bin', 'tsc');
  await run(project, tsc, ['--strict', '--module', 'nodenext', ...names]);
  const outputs = names.map((name) => run(project, 'node', [name.replace('.ts', '.js')]));
  expect(await Promise.all(outputs)).toEqual(examples.map(([, , output]) => output));
  expect(outputs).toHaveLength(4);
});

test.each([
  ['hangman', 'deal,guess,solve,startRound,viewOf'],
  ['hangman/match', 'startMatch'],
  ['hangman/packs', 'listPacks,loadPack'],
  ['hangman/lists', 'readList'],
])('%s exports only %s', async (path, names) => {
  const { folder } = await installs['locally from the tarball'];
  const script = `console.log(Object.keys(await import("${path}")).join())`;
  expect(await run(folder, 'node', ['--input-type=module', '-e', script])).toBe(`${names}\n`);
});
