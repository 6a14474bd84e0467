import { networkInterfaces } from 'node:os';
import { describe, expect, onTestFinished, test } from 'vitest';
import { COMMAND, environment, fileWith, hangman } from '../support/command.js';
import { deploy, openRoom, STORES } from '../support/rooms.js';
import { serve } from '../support/serve.js';
import { argsOf } from './support.js';

const PLAY = '--misses 5 --lang en --strict-accents --seed 1 --theme rocket --plain';
const LINK = /^http:\/\/127\.0\.0\.1:8080\/#h\d+\.[\w-]+z\n$/;
const HELP = /duel.*solo.*spaces/s;
const VERSION = /^\d+\.\d+\.\d+\S*\n$/;
const WOLF = /^Secret word: wolf$/m;

test.each([
  [`${PLAY} --words words.txt --testing-mode`, /^Misses left: 5$/m, ['2']],
  ['--pack animals --level easy --seed 3 --testing-mode', /^Secret word: paw$/m, ['2']],
  ['--practice --screen-reader', /solo/i],
  [`duel ${PLAY}`, /allowed 5 missed guesses/, ['cat']],
  [`solo ${PLAY} --pack animals --level hard --testing-mode`, /^Misses left: 5$/m],
  [`spaces ${PLAY} --pack food --level medium --testing-mode`, /^Guesses remaining: 5$/m],
  [`evil ${PLAY}`, /^Misses left: 5$/m],
  [`reverse ${PLAY}`, /^Misses left: 5$/m, ['3']],
  ['duel --screen-reader', /blank/, ['cat', '3']],
  ['solo --screen-reader', /blank/],
  ['spaces --screen-reader', /blank/],
  ['evil --screen-reader', /blank/],
  ['reverse --screen-reader', /blank/, ['3']],
  ['solo --practice', /\w/],
  ['spaces --practice --words words.txt', /\w/],
  ['solo --theme gallows --misses 99', /^Misses left: 99$/m],
  ['solo --theme snowman --lang it', /^Phrase: /m],
  ['solo --theme flower --lang pt-BR', /^Phrase: /m],
  ['spaces --words=words.txt --seed=11 --testing-mode', WOLF],
  ['--seed 11 --testing-mode --words words.txt spaces', WOLF],
  ['--seed 1 --seed 11 --testing-mode --words words.txt -- spaces', WOLF],
  ['SOLO --pack animals --level EASY --lang EN --theme Rocket --seed 3 --testing-mode', /: paw$/m],
  ['--help', HELP],
  ['-h', HELP],
  ['help', HELP],
  ['solo --help', /--seed/],
  ['--version', VERSION],
  ['-v', VERSION],
  ['hint e_e__a__ --missed ios', /elephant/],
  ['hint c?t w*lf --missed= --dictionary words.txt --misses 3 --lang en --strict-accents', /wolf/],
  ['rate words.txt --dictionary words.txt --misses 3 --lang en --strict-accents', /badger/],
  ['words check words.txt', /otter.*Swims on its back/],
  ['packs', /animals/],
  ['packs --lang es --level easy', /^es\b/m],
  ['packs animals --level easy', /panda/],
  ['stats', /\w/],
  ['link zebra', LINK],
  ['link', LINK, ['zebra']],
  ['link -- --zebra--', LINK],
  ['link zebra --clue Stripes --misses 6 --lang fr --strict-accents --theme flower', LINK],
  ['link zebra --base https://example.org/hangman/', /^https:\/\/example\.org\/hangman\/#h\d/],
])('hangman %s', (command, output, answers = []) => {
  const { status, stdout } = hangman(argsOf(command), answers);
  expect(status).toBe(0);
  expect(stdout).toMatch(output);
});

test.each([
  ['nonsense', 2, 'nonsense'],
  ['solo --nonsense', 2, '--nonsense'],
  ['solo surplus', 2, 'surplus'],
  ['solo --port 1', 2, '--port'],
  ['stats --theme rocket', 2, '--theme'],
  ['solo --misses', 2, '--misses'],
  ['solo --misses 0', 2, '--misses'],
  ['solo --misses 100', 2, '--misses'],
  ['solo --seed 4294967296', 2, '--seed'],
  ['solo --seed --plain', 2, '--seed'],
  ['solo --plain=yes', 2, '--plain'],
  ['solo --lang nonsense', 2, 'nonsense'],
  ['solo --theme nonsense', 2, 'nonsense'],
  ['solo --level nonsense', 2, 'nonsense'],
  ['solo --pack nonsense', 2, 'nonsense'],
  ['solo --words words.txt --pack animals', 2, '--pack'],
  ['solo --words words.txt --level easy', 2, '--level'],
  ['solo --seed 1 --practice', 2, '--practice'],
  ['hint', 2, /pattern/i],
  ['rate', 2, 'rate'],
  ['words', 2, 'words'],
  ['packs nonsense', 2, 'nonsense'],
  ['join', 2, 'join'],
  ['join nonsense', 2, 'nonsense'],
  ['link 123', 2, /\w/],
  ['link zebra --base nonsense', 2, 'nonsense'],
  ['serve --port 65536', 2, '--port'],
  ['serve --redis nonsense', 2, '--redis'],
  ['solo --words absent.txt', 1, 'absent.txt'],
  ['words check absent.txt', 1, 'absent.txt'],
  ['rate absent.txt', 1, 'absent.txt'],
  ['hint c_t --dictionary absent.txt', 1, 'absent.txt'],
])('hangman %s exits %i', (command, expected, cause) => {
  const { status, stdout, stderr } = hangman(argsOf(command));
  expect([status, stdout]).toEqual([expected, '']);
  expect(stderr).toMatch(cause);
});

describe('--json', () => {
  const NUMBER = expect.any(Number);
  function json(...args) {
    const { status, stdout } = hangman([...args, '--json']);
    expect(status).toBe(0);
    return JSON.parse(stdout);
  }

  test('hint, where a repeated --missed adds up', () => {
    const dictionary = fileWith('cat\ncot\ncut\n');
    const hint = json(...argsOf('hint c_t --missed a --missed u --dictionary'), dictionary);
    expect(hint).toMatchObject({ fitting: 1, words: [['cot']] });
    expect(hint.letters[0]).toMatchObject({ letter: 'o', chance: NUMBER, hits: 1 });
  });

  test('rate', () => {
    const list = fileWith('tea\njazz\n');
    const guesses = expect.arrayContaining(['t', 'e', 'a']);
    expect(
      json('rate', list, '--dictionary', fileWith('tea\nrose\n'), '--misses', '1'),
    ).toMatchObject([
      { text: 'jazz', guesses: expect.any(Array), misses: 1, won: false },
      { text: 'tea', guesses, misses: 0, won: true },
    ]);
  });

  test('words check', () => {
    expect(json('words', 'check', fileWith('cat - Purrs\ndog - Barks\n???\n'))).toMatchObject({
      entries: [
        { text: 'cat', clue: 'Purrs' },
        { text: 'dog', clue: 'Barks' },
      ],
      skipped: [{ line: 3, reason: expect.any(String) }],
    });
  });

  test('packs', () => {
    const english = `actions animals birds-and-bugs body classic clothes computing describing everyday
      food fruit-and-veg home jobs music-and-art nature places sayings school science sea-life
      sports stories things-to-do transport world`;
    const pack = (id, lang) =>
      expect.objectContaining({ id, lang, title: expect.any(String), size: NUMBER });
    expect(json('packs')).toEqual(
      expect.arrayContaining([
        ...english.split(/\s+/).map((id) => pack(id, 'en')),
        ...['es', 'fr', 'de', 'it', 'pt', 'ru', 'tr'].map((lang) => pack(lang, lang)),
      ]),
    );
    expect(new Set(json('packs', '--lang', 'es').map(({ lang }) => lang))).toEqual(new Set(['es']));
  });

  test('packs ID', () => {
    const { entries } = json('packs', 'computing');
    expect(entries).toHaveLength(20);
    expect(entries[0]).toMatchObject({ text: 'hardware', clue: expect.any(String) });
  });

  test('stats', () => {
    const none = { played: 0, won: 0, hinted: 0, winRate: 0, currentStreak: 0, bestStreak: 0 };
    const game = { ...none, bestScore: null, winsByMisses: [] };
    expect(json('stats')).toMatchObject({
      played: 0,
      won: 0,
      games: { duel: game, solo: game, spaces: game, evil: game },
    });
  });
});

describe('serve and join', () => {
  const hasNetwork = Object.values(networkInterfaces())
    .flat()
    .some(({ family, internal }) => family === 'IPv4' && !internal);

  async function started(flags) {
    const server = await serve(COMMAND, argsOf(flags), environment());
    onTestFinished(() => server.stop('SIGKILL'));
    return server;
  }

  test('serve takes --host and --behind-proxy, exits 1 on a used port and 0 on SIGTERM', async () => {
    const { url, stop } = await started('--host=127.0.0.1 --behind-proxy');
    const { port } = new URL(url);
    const { status, stderr } = hangman(['serve', '--port', port]);
    expect([status, stderr]).toEqual([1, expect.stringContaining(port)]);
    expect(await stop()).toEqual([0, null]);
  });

  test.skipIf(!hasNetwork)('serve --classroom gives its address to the page', async () => {
    const { url, output } = await started('--classroom');
    const { address } = await (await fetch(`${url}site.json`)).json();
    expect(address).toMatch(/^http:\/\/(?!127\.).+:\d+\/$/);
    expect(output).toContain(address);
  });

  test.each(STORES)('join takes its flags, or exits 1 with no such room, on %s', async (store) => {
    const { url } = await (await deploy(store)).start();
    const { code, host } = await openRoom(url, ['cat'], {}, ['Ann']);
    await host.send({ kind: 'next' });
    const flags = '--name=Bo --theme rocket --plain --screen-reader';
    const joined = hangman(argsOf(`join ${url}#/room/${code.toLowerCase()} ${flags}`));
    expect([joined.status, joined.stdout]).toEqual([0, expect.stringContaining('blank')]);
    expect(hangman(argsOf(`join ${url}#/room/BBBBBB --name Bo`)).status).toBe(1);
  });
});
