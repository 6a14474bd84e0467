import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  truncateSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  COMMAND,
  environment,
  fileWith,
  fixture,
  hangman,
  newFolder,
  withSecret,
} from '../support/command.js';

function player() {
  const env = { HANGMAN_HOME: join(newFolder(), 'data') };
  const path = join(env.HANGMAN_HOME, 'history.jsonl');
  const run = (args, answers) => hangman(args, answers, env);
  return {
    env,
    path,
    run,
    stats: () => JSON.parse(run(['stats', '--json']).stdout),
    win: () => run(['solo', ...withSecret('a')], ['a']),
    /** Loses that many rounds, and returns their secrets. */
    lose: (rounds, ...options) =>
      run(
        ['solo', '--misses', '1', ...options],
        Array(rounds).fill(['solve zzz', 'y']).flat(),
      ).values('The phrase was'),
  };
}

test('stats has rounds, wins, streaks, the best score and a chart for each game', () => {
  const { run, stats } = player();
  expect(run(['stats']).stdout).toBe('No rounds have been finished yet.\n');
  run(['solo', '--misses', '2', ...withSecret('a')], [...'ayzayayzxyay']);
  run(['spaces', ...withSecret('at')], ['2', 'z', '0', 'solve at']);
  expect(stats()).toMatchObject({
    played: 6,
    won: 5,
    games: {
      solo: { played: 5, winRate: 0.8, currentStreak: 1, bestStreak: 3, winsByMisses: [3, 1] },
      spaces: { bestScore: 95 },
      duel: { played: 0 },
    },
  });
  expect(run(['stats']).stdout).toMatch(
    /5 rounds, 4 won \(80%\).*0 misses \|### 3.*Lost \|# 1.*Best score 95/s,
  );
});

test('a duel stores neither its secret nor its guesses', () => {
  const { run, path } = player();
  run(['duel'], ['zebra', '3', 'q', 'solve zebra']);
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({
    version: 1,
    profile: 'default',
    format: 'duel',
    at: expect.any(Number),
    game: 'duel',
    won: true,
    misses: 1,
    missesAllowed: 3,
    lang: 'en',
  });
});

test('testing mode and unfinished rounds are not stored', () => {
  const { run, lose, path } = player();
  lose(2, '--testing-mode');
  run(['solo'], ['e']);
  expect(existsSync(path)).toBe(false);
});

test('with no HANGMAN_HOME, the history goes in the data folder', () => {
  const HOME = newFolder();
  hangman(['duel'], ['a', '1', 'a'], { HANGMAN_HOME: '', HOME });
  const folder = process.platform === 'darwin' ? 'Library/Application Support' : '.local/share';
  expect(existsSync(join(HOME, folder, 'hangman', 'history.jsonl'))).toBe(true);
});

describe('dealing across runs', () => {
  test('no word comes again until the list is used up, pass after pass', () => {
    const { lose } = player();
    const list = ['--words', fileWith('cat\ndog\nsun\nowl\nhen')];
    const words = [1, 2, 1, 1, 3, 4, 7, 1].flatMap((rounds) => lose(rounds, ...list));
    for (let start = 0; start < 20; start += 5)
      expect(new Set(words.slice(start, start + 5)).size).toBe(5);
    expect(words.filter((word, index) => word === words[index - 1])).toEqual([]);
  });

  test('a pack is remembered through more history than one read takes', () => {
    const { lose } = player();
    const first = lose(15, '--pack', 'computing');
    lose(400, '--pack', 'de');
    expect(new Set([...first, ...lose(5, '--pack', 'computing')]).size).toBe(20);
  });

  test('a seeded deal ignores the history', () => {
    const { lose } = player();
    expect(lose(3, '--seed', '4')).toEqual(lose(3, '--seed', '4'));
  });

  test('--practice deals the lost words, with their clues, until they are won', () => {
    const { run, lose, win } = player();
    expect(run(['solo', '--practice'])).toMatchObject({
      status: 0,
      stdout: 'There are no words to practise now.\n',
    });
    win();
    lose(1, '--lang', 'es', ...withSecret('año - doce meses'));
    expect(lose(2, '--practice')).toEqual(['año', 'año']);
    expect(lose(1, '--practice', '--pack', 'food')).toEqual([]);

    const practice = run(['solo', '--practice'], ['n', 'solve año']);
    expect(practice.stdout).toMatch(/There is no N.*Clue: doce meses.*won every word/s);
    expect(lose(1, '--practice')).toEqual([]);
  });
});

describe('keeping the records', () => {
  test('a history in format 1 opens whole', () => {
    const { env, path, run, lose } = player();
    mkdirSync(env.HANGMAN_HOME);
    copyFileSync(fixture('history-v1.jsonl'), path);
    const { stdout, stderr } = run(['stats', '--json']);
    expect(stderr).toBe('');
    expect(JSON.parse(stdout)).toMatchObject({
      played: 3,
      won: 2,
      games: { spaces: { bestScore: 95 } },
    });
    expect(lose(1, '--practice')).toEqual(['otter']);
  });

  test('ten games finishing at once lose none', async () => {
    const { env, stats } = player();
    const games = Array.from({ length: 10 }, () =>
      execFile(process.execPath, [COMMAND, 'solo', ...withSecret('a')], { env: environment(env) }),
    );
    await Promise.all(games.map((game) => once(game.stdout, 'data')));
    for (const game of games) game.stdin.end('a\ny\n'.repeat(50));
    await Promise.all(games.map((game) => once(game, 'close')));
    expect(stats().played).toBe(500);
  });

  test('a kill loses no round whose result was shown', async () => {
    const { env, stats, win } = player();
    const game = spawn(process.execPath, [COMMAND, 'solo', ...withSecret('a')], {
      env: environment(env),
    });
    let shown = '';
    game.stdout.on('data', (chunk) => {
      shown += chunk;
      if (shown.length > 20_000) game.kill('SIGKILL');
    });
    game.stdin.write('a\ny\n'.repeat(10_000));
    await once(game, 'close');
    const before = stats().played;
    expect(before).toBeGreaterThanOrEqual(shown.match(/You win!/g).length);
    win();
    expect(stats().played).toBe(before + 1);
  });

  test('a write torn at any point costs only its own line', () => {
    const { path, stats, win } = player();
    win();
    for (const [index, lost] of [2, 40, 100].entries()) {
      win();
      truncateSync(path, readFileSync(path).length - lost);
      win();
      expect(stats().played).toBe(index + 2);
    }
  });

  test('damaged lines and newer ones are passed over, reported and left as they are', () => {
    const { path, run, win } = player();
    win();
    appendFileSync(
      path,
      `null\n{"version":1,"game":"solo"}\n${'\0'.repeat(200_000)}\n{"version":2,"game":"chess"}\n`,
    );
    const before = readFileSync(path, 'utf8');
    win();
    const { stdout, stderr } = run(['stats', '--json']);
    expect(JSON.parse(stdout).played).toBe(2);
    expect(stderr).toMatch(/3 damaged lines.*1 round stored by a newer version/s);
    expect(readFileSync(path, 'utf8').startsWith(before)).toBe(true);
  });

  test('a read-only folder means one warning and a game that still plays', () => {
    const folder = join(newFolder(), 'data');
    mkdirSync(folder, { mode: 0o555 });
    // Root may write anywhere, so it gives that right up once the command has loaded.
    const asNobody = fileWith(
      'process.nextTick(() => process.getuid() || process.setuid(65534));',
      'nobody.cjs',
    );
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      ['--require', asNobody, COMMAND, 'duel'],
      {
        env: environment({ HANGMAN_HOME: folder }),
        input: 'a\n1\na\ny\nb\n1\nb\n',
        encoding: 'utf8',
      },
    );
    expect(status).toBe(0);
    expect(stdout.match(/You win/g)).toHaveLength(2);
    expect(stderr).toMatch(/^Warning: progress can't be kept[^\n]*EACCES[^\n]*\n$/);
  });
});
