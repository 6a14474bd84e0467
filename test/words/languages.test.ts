import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { WORD_LISTS } from '../../scripts/word-lists.js';
import { guess, solve, viewOf } from '../../src/engine/index.js';
import { LANGUAGES } from '../../src/languages/alphabets.js';
import { createComputer } from '../../src/solver/computer.js';
import { rate } from '../../src/solver/rating.js';
import { guesserOf } from '../../src/solver/vocabulary.js';
import { topicsOf } from '../../src/words/pack.js';
import { loadPack } from '../../src/words/pack-files.js';
import { withClues } from '../../src/words/pictures.js';
import { accepted, after, roundOf } from '../support/rounds.js';

const textsOf = async (id) => (await loadPack(id)).entries.map(({ text }) => text);

async function topicsByPicture(lang) {
  const packs = await Promise.all(topicsOf(lang).map(loadPack));
  return packs.flatMap(({ id, entries }) => entries.map(({ clue }) => `${clue} ${id.slice(3)}`));
}

test('there are forty languages', () => {
  expect(Object.keys(LANGUAGES).join(' ')).toContain(
    'en es fr de it pt ru tr nl pl uk cs sk sl hr sr bg ro hu el sv da nb fi et lv lt ca ga cy id sw vi ar he fa hi ko ja th',
  );
});

describe.each(Object.keys(LANGUAGES))('%s', (lang) => {
  test('has 300 words, each with a picture of its own in the topic that English gives it', async () => {
    const { entries, ...pack } = await loadPack(lang);
    const [own, english] = await Promise.all([lang, 'en'].map(topicsByPicture));
    const topicIn = new Map(english.map((pair) => pair.split(' ')));
    expect(pack.lang).toBe(lang);
    expect(entries.length).toBeGreaterThanOrEqual(300);
    expect(new Set(own).size).toBe(entries.length);
    expect(
      own
        .map((pair) => pair.split(' '))
        .filter(([picture, topic]) => (topicIn.get(picture) ?? topic) !== topic),
    ).toEqual([]);
    for (const id of topicsOf(lang)) expect((await textsOf(id)).length, id).toBeGreaterThan(11);
    expect(readFileSync(`packs/${lang}.tsv`, 'utf8')).toMatch(/^# .*native speaker/m);
  });

  test('lets every word be won with the keys on offer, in any order, and gives none away by them', async () => {
    const texts = await textsOf(lang);
    const keysFor = (round) => viewOf(round).keys.map(({ key }) => key);
    const offered = keysFor(roundOf(texts[0], { lang }));
    const orders = fc.shuffledSubarray(offered, { minLength: offered.length });
    fc.assert(
      fc.property(orders, fc.constantFrom('NFC', 'NFD'), (order, form) => {
        for (const text of texts) {
          const start = roundOf(text.normalize(form), { lang, misses: 99 });
          const end = order.reduce((round, key) => guess(round, key).value ?? round, start);
          expect(keysFor(start).join(), text).toBe(offered.join());
          expect(viewOf(end), text).toMatchObject({ status: 'won', needsTyping: false });
          expect(accepted(solve(start, text)).lastTurn.hit, text).toBe(true);
        }
      }),
      { numRuns: 2 },
    );
  });

  test('has a computer that wins most of its words, and an evil host with words to turn to', async () => {
    const [texts, guesser] = await Promise.all([textsOf(lang), guesserOf(lang, loadPack)]);
    const ratings = texts
      .filter((_, index) => index % 13 === 0)
      .slice(0, 30)
      .map((secret, index) =>
        rate(guesser, { game: 'solo', secret, lang, strictAccents: index % 2 === 0 }),
      );
    // These have very short words, and from 47 to 89 keys.
    const wins = ['ja', 'vi'].includes(lang) ? 22 : 27;
    expect(ratings.filter(({ won }) => won).length).toBeGreaterThanOrEqual(wins);
    const openings = await createComputer(loadPack, Math.random).openings(lang);
    // Most Vietnamese words are written as two, and the host keeps to single ones.
    expect(openings.length).toBeGreaterThan(lang === 'vi' ? 40 : 100);
    if (lang !== 'en') expect(openings.filter((word) => !texts.includes(word))).toEqual([]);
  });
});

test('the languages that are said to have a dictionary are those that do', () => {
  const said = Object.keys(LANGUAGES).filter((lang) => LANGUAGES[lang].hasDictionary);
  expect(said.sort()).toEqual(['en', ...Object.keys(WORD_LISTS)].sort());
});

test.each(Object.keys(WORD_LISTS))(
  'in %s the computer knows 10,000 words, and lists only the pack’s',
  async (lang) => {
    const dictionary = readFileSync(`build/dictionaries/${lang}.txt`, 'utf8').match(/^\p{L}+$/gmu);
    expect(dictionary.length).toBeGreaterThanOrEqual(10_000);
    const fit = (await textsOf(lang)).flatMap((text) => text.split(/[ -]/));
    const secret = fit.find(({ length }) => length === 5);
    const { fitting, words } = (await guesserOf(lang, loadPack)).advise(
      viewOf(roundOf(secret, { lang })),
    );
    expect(fitting).toBeGreaterThan(500);
    expect(words[0].length).toBeGreaterThan(20);
    expect(words[0].filter((word) => !fit.includes(word))).toEqual([]);
  },
);

test('a hint in Hangman 2.0 names the syllable that its letter is in', async () => {
  const round = after(roundOf('코끼리', { game: 'spaces', lang: 'ko', spacesAllowed: 1 }), [
    ['ㅋ', [0]],
    ['ㄲ', [1]],
  ]);
  const { key, spaces } = await createComputer(loadPack, Math.random).hint(viewOf(round));
  expect(accepted(guess(round, key, spaces)).lastTurn).toMatchObject({
    hit: true,
    repeated: false,
  });
});

test('the evil host keeps to words with the same syllables', async () => {
  const view = viewOf(roundOf('사과', { game: 'evil', lang: 'ko' }));
  const word = await createComputer(loadPack, Math.random).dodge(view, { letter: 'ㅅ' }, []);
  expect(viewOf(roundOf(word, { game: 'evil', lang: 'ko' })).board).toEqual(view.board);
  expect(word).not.toBe('사과');
});

test('a clue in another language joins its picture, unless it is the answer', async () => {
  const { entries } = withClues(await loadPack('es-animals'), await loadPack('en'));
  expect(entries).toContainEqual({ text: 'perro', clue: '🐶 dog', level: 'easy' });
  expect(entries).toContainEqual({ text: 'panda', clue: '🐼', level: 'easy' });
});
