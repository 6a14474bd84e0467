import { readdirSync } from 'node:fs';
import { englishDataset, RegExpMatcher } from 'obscenity';
import { describe, expect, test } from 'vitest';
import { startRound, viewOf } from '../../src/engine/index.js';
import { allPacks, loadDailyList } from '../../src/terminal/files/packs.js';
import { LEVELS } from '../../src/words/entry.js';
import { atLevel, parsePack } from '../../src/words/pack.js';
import { hangman, withSecret } from '../support/command.js';

const packs = allPacks();
const loadPack = (id) => packs.find((pack) => pack.id === id);
const english = packs.filter(({ lang }) => lang === 'en');

test('English has 3,500 entries, of which 300 are phrases', () => {
  const texts = [
    ...new Set(english.flatMap(({ entries }) => entries.map(({ text }) => text.toLowerCase()))),
  ];
  expect(english.length).toBeGreaterThanOrEqual(15);
  expect(texts.length).toBeGreaterThanOrEqual(3500);
  expect(texts.filter((text) => text.includes(' ')).length).toBeGreaterThanOrEqual(300);
});

test('there are 300 first words, each of three to five letters', () => {
  const { entries } = loadPack('first-words');
  expect(entries.length).toBeGreaterThanOrEqual(300);
  expect(entries.filter(({ text }) => !/^[a-z]{3,5}$/.test(text))).toEqual([]);
  expect(new Set(entries.map(({ clue }) => clue)).size).toBe(entries.length);
});

describe.each(packs)('$id', (pack) => {
  const { entries, lang } = pack;

  test('has distinct, clean entries at every level', () => {
    expect(new Set(entries.map(({ text }) => text.toLowerCase())).size).toBe(entries.length);
    expect(entries.filter(({ level }) => !level)).toEqual([]);
    for (const level of LEVELS) expect(atLevel(pack, level).length).toBeGreaterThan(4);
  });

  test('can be won with the keys on offer, with strict accents too', () => {
    for (const { text } of entries) {
      const round = startRound({ game: 'spaces', lang, secret: text, strictAccents: true }).value;
      const offered = viewOf(round).keys.map(({ key }) => key);
      expect(round.setup.secret).toBe(text);
      expect(
        round.keys
          .flatMap((keys) => keys?.split(' ') ?? [])
          .filter((key) => !offered.includes(key)),
        text,
      ).toEqual([]);
    }
  });

  test('has clues that are short and keep the answer back', () => {
    const isFair = ({ text, clue }) =>
      lang === 'en' && !['en', 'pictures', 'first-words'].includes(pack.id)
        ? clue.length <= 60 && !clue.toLowerCase().includes(text.toLowerCase())
        : /^\p{RGI_Emoji}$/v.test(clue);
    expect(entries.filter((entry) => !entry.clue || !isFair(entry))).toEqual([]);
  });
});

// The filter knows swearing and slurs, but not these subjects.
const UNFIT =
  /\b(kill|murder|dead|death|suicid|noose|gun|bomb|weapon|beer|wine|drunk|drug|cigar|tobacco|gambl|sex|naked|stupid|idiot)(s|e|es|ed|er|ing|y)?\b/i;

test('no English entry or clue is unfit for a child', () => {
  const matcher = new RegExpMatcher(englishDataset.build());
  const daily = readdirSync('daily').map((name) =>
    parsePack(name, loadDailyList(name.replace('.tsv', ''))),
  );
  const words = new Set(
    [...english, ...daily].flatMap(({ entries }) =>
      entries.flatMap(({ text, clue }) => `${text} ${clue}`.toLowerCase().match(/[a-z]+/g)),
    ),
  );
  expect([...words].filter((word) => UNFIT.test(word) || matcher.hasMatch(word))).toEqual([]);
});

test('no picture shows a weapon, drink, tobacco or death', () => {
  expect(
    packs
      .flatMap(({ entries }) => entries)
      .filter(({ clue }) => /[🔫🔪💣🗡⚔🏹🍺🍻🍷🍸🍹🥂🥃🍾🚬💉💊💀☠⚰🎰🖕💩🍆]/u.test(clue)),
  ).toEqual([]);
});

describe('the command', () => {
  const json = (...args) => JSON.parse(hangman([...args, '--json']).stdout);
  const dealt = (...options) =>
    hangman(['solo', '--testing-mode', ...options]).values('Secret word')[0];

  test('lists the packs and prints one', () => {
    const { entries } = loadPack('animals');
    expect(json('packs')).toContainEqual({
      id: 'animals',
      lang: 'en',
      title: 'Animals',
      size: entries.length,
    });
    expect(json('packs', 'animals')).toEqual({
      entries: entries.map(({ text, clue }) => ({ text, clue })),
      skipped: [],
    });
    expect(hangman(['packs']).stdout).toMatch(/^ru +Russian +\d+ +Russian words$/m);
  });

  test.each([
    [['--lang', 'es'], 'es', undefined],
    [['--pack', 'food', '--level', 'hard'], 'food', 'hard'],
  ])('%j deals from %s', (options, id, level) => {
    expect(atLevel(loadPack(id), level).map(({ text }) => text)).toContain(dealt(...options));
  });

  test('a pack brings its own letter rules', () => {
    expect(hangman(['solo', '--pack', 'es'], ['n', 'ñ']).stdout).not.toContain('already');
    expect(hangman(['solo', '--pack', 'food'], ['n', 'ñ']).stdout).toContain('already');
  });

  test('the clue comes when asked for, free, and when the round ends', () => {
    const otter = ['solo', ...withSecret('otter - swims')];
    expect(hangman(otter, ['o']).stdout).not.toContain('swims');
    const run = hangman(otter, ['clue', 'o', 'solve otter', 'y', 'o']);
    expect(run.values('Clue')).toEqual(['swims', 'swims']);
    expect(new Set(run.values('Misses left'))).toEqual(new Set(['8']));
    expect(hangman(['solo', ...withSecret('cat')], ['clue']).stdout).toContain('no clue');
  });

  test('--strict-accents makes accents count, in solving too', () => {
    const run = hangman(
      ['solo', '--strict-accents', ...withSecret('été')],
      ['e', 'solve ete', 'é'],
    );
    expect(run.values('Misses left').join('')).toBe('8766');
    expect(run.values('Phrase').at(-1)).toBe('é*é');
  });
});
