import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { englishDataset, RegExpMatcher } from 'obscenity';
import { describe, expect, test } from 'vitest';
import { largestFamily, missesForced, placesOf } from '../../bench/greedy.js';
import { englishDictionary } from '../../scripts/dictionary.js';
import { guess, solve, startRound, viewOf } from '../../src/engine/index.js';
import { seededRandom } from '../../src/engine/random.js';
import { swapSecret } from '../../src/engine/swap.js';
import { createComputer } from '../../src/solver/computer.js';
import { ENGLISH } from '../../src/solver/english.js';
import { createGuesser } from '../../src/solver/index.js';
import { rate } from '../../src/solver/rating.js';
import { loadPack } from '../../src/terminal/files/packs.js';
import { ROOT } from '../support/command.js';
import { playLocally } from '../support/matches.js';
import { accepted, after, boardOf, roundOf } from '../support/rounds.js';

const english = createGuesser();
const computer = createComputer(loadPack, seededRandom(1));
const adviceOn = (round, guesser = english) => guesser.advise(viewOf(round));

describe('the dictionary', () => {
  test('is what its script builds, with at least 35,000 words', () => {
    expect(readFileSync(join(ROOT, 'dictionary', 'english.txt'), 'utf8')).toBe(englishDictionary());
    expect(ENGLISH.length).toBeGreaterThanOrEqual(35_000);
  });

  test('has no word that is unfit for a child', () => {
    const matcher = new RegExpMatcher(englishDataset.build());
    const words = ENGLISH.map(([word]) => word.toLowerCase());
    const isFlaggedWhole = (word) =>
      matcher
        .getAllMatches(word)
        .some(({ startIndex, endIndex }) => startIndex === 0 && word.length - endIndex <= 2);
    expect(words.filter(isFlaggedWhole)).toEqual([]);
    expect(
      words.filter((word) =>
        /^(noose|genocid|suicid|murder|cocaine|heroin$|whisk?ey|sex|naked|rifle|slave|lynch|cigar)/.test(
          word,
        ),
      ),
    ).toEqual([]);
  });
});

describe('the guesser', () => {
  test('counts the words that fit, and those that a letter is in', () => {
    const guesser = createGuesser(['cat', 'Cot', 'cut', 'coo', 'cast']);
    const { options, fitting, words } = adviceOn(after(roundOf('cat'), 'c'), guesser);
    expect([fitting, words]).toEqual([4, [['cat', 'coo', 'Cot', 'cut']]]);
    expect(options.find(({ key }) => key === 't').hits).toBe(3);
  });

  test('wins more short words than always playing the likeliest letter does', () => {
    const words = ENGLISH.map(([word]) => word).filter((word) => /^.a..$/.test(word));
    const guesser = createGuesser([
      ...words,
      ...ENGLISH.map(([word]) => word).filter(({ length }) => length > 8),
    ]);
    const likeliest = {
      advise: (view) => ({
        options: guesser.advise(view).options.toSorted((a, b) => b.hits - a.hits),
      }),
    };
    const wins = (player) => {
      const seen = new Map();
      const advise = (view) => {
        const board = JSON.stringify(view.board);
        return seen.get(board) ?? seen.set(board, player.advise(view)).get(board);
      };
      return words.filter((secret) => rate({ advise }, { game: 'duel', secret, misses: 4 }).won)
        .length;
    };
    expect(wins(guesser)).toBeGreaterThan(wins(likeliest));
  });

  test.each([
    'unfriendliness',
    'moonwalkers',
    'Wellington',
    'Apollo 11',
    'Around the World in 80 Days',
  ])('wins %s, which it has never seen', (secret) => {
    expect(rate(english, { game: 'solo', secret }).won).toBe(true);
  });

  test('names spaces within the allowance, and wins the bank', async () => {
    for (const { text } of (await loadPack('computing')).entries)
      expect(rate(english, { game: 'spaces', secret: text, spacesAllowed: 3 }).won, text).toBe(
        true,
      );
  });

  test.each([
    ['I am a cat', 'amct', 'i'],
    ['Every cloud has a silver lining', 'evrycloudasing', 'h'],
    ['A message in a bottle', 'amesgbotl', 'in'],
    ['degrees', 'ders', 'g'],
    ["I don't know", 'idonkw', 't'],
    ['The dog’s bone', 'thedogbn', 's'],
    ['Monday', 'onday', 'm'],
  ])('does not spend spare misses on long shots in %s', (secret, guessed, obvious) => {
    expect(obvious).toContain(adviceOn(after(roundOf(secret), guessed)).options[0].key);
  });

  test('names a letter of the secret’s own script, though it knows no word in it', () => {
    expect(adviceOn(roundOf('γάτα')).options[0].key).toMatch(/[α-ω]/);
  });

  test('leaves out a word that was a wrong answer', () => {
    const round = accepted(solve(after(roundOf('cat'), 'ct'), 'CUT!'));
    expect(adviceOn(round).words[0].toSorted()).toEqual(['cat', 'cot']);
  });

  test('names the cause of bad input, and ignores the case of a key', () => {
    const round = roundOf('cat');
    expect(() => english.advise(round)).toThrow('viewOf(round)');
    for (const item of [1, ['cat'], ['cat', Infinity]])
      expect(() => createGuesser(['a', item])).toThrow('Item 1');
    expect(english.chanceOf(viewOf(round), 'A')).toBe(english.chanceOf(viewOf(round), 'a'));
  });

  test('gives a playable new guess for any round', () => {
    fc.assert(
      fc.property(
        fc.constantFrom('duel', 'solo', 'spaces'),
        fc.string({ unit: fc.constantFrom(...'aqé7 -ж'), maxLength: 60 }),
        (game, secret) => {
          const round = startRound({ game, secret, spacesAllowed: 1 });
          fc.pre(round.ok);
          const [{ key, spaces, chance }] = adviceOn(round.value).options;
          expect(chance >= 0 && chance <= 1).toBe(true);
          expect(accepted(guess(round.value, key, spaces)).lastTurn.repeated).toBe(false);
        },
      ),
      { numRuns: 80 },
    );
  });

  test('two secrets with the same view get the same hint, whatever was asked before', () => {
    const fresh = createGuesser();
    const cells = fc.array(
      fc.oneof(
        fc.constantFrom(['a', 'a'], ['t', 't']),
        fc.tuple(fc.constantFrom(...'bcor'), fc.constantFrom(...'bcor')),
      ),
      { maxLength: 7 },
    );
    fc.assert(
      fc.property(cells, fc.subarray([...'atxe']), (pairs, guesses) => {
        const [first, second] = [0, 1].map((side) =>
          after(roundOf(pairs.map((pair) => pair[side]).join('') + 'mn'[side]), guesses),
        );
        adviceOn(roundOf('something else'));
        expect(adviceOn(first).options).toEqual(adviceOn(second, fresh).options);
      }),
      { numRuns: 40 },
    );
  });
});

describe('the evil host', () => {
  async function host(secret, misses) {
    const controller = await playLocally({ game: 'evil', misses }, [secret], {
      opponent: computer,
    });
    return (input) => controller.input(input).then(() => controller.screen.board);
  }
  const shown = ({ board }) =>
    board
      .map(({ text }) => text ?? '_')
      .join('')
      .toLowerCase();

  test('ends on a common word that agrees with every answer that it gave', async () => {
    const common = await computer.openings('en');
    const letters = fc.shuffledSubarray([...'abcdefghijklmnopqrstuvwxyz'], { minLength: 26 });
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...common),
        letters,
        fc.integer({ min: 2, max: 25 }),
        async (opening, order, misses) => {
          const play = await host(opening, misses);
          let view = await play({ kind: 'solve', text: opening });
          const boards = [];
          for (const text of order) {
            if (view.status !== 'playing') break;
            view = await play({ kind: 'key', text });
            boards.push(shown(view));
          }
          expect(common).toContain(view.secret);
          expect(view.secret).not.toBe(opening);
          const honest = roundOf(view.secret, { misses: 99 });
          expect(boards).toEqual(
            boards.map((_, turn) => boardOf(after(honest, order.slice(0, turn + 1))).toLowerCase()),
          );
        },
      ),
      { numRuns: 40 },
    );
  });

  test('forces more misses from the greedy guesser than the largest family does', async () => {
    const totals = [0, 0];
    for (const length of [4, 5, 6, 7]) {
      const words = (await computer.openings('en'))
        .filter((word) => word.length === length)
        .map((word) => word.toLowerCase());
      const play = await host(words[0], 26);
      totals[0] += await missesForced(words, async (text) =>
        placesOf(shown(await play({ kind: 'key', text })), text),
      );
      totals[1] += await missesForced(words, largestFamily);
    }
    expect(totals[0]).toBeGreaterThan(totals[1]);
  });

  test('the engine allows no swap that contradicts an answer, and none in an honest game', () => {
    const round = after(roundOf('cat', { game: 'evil' }), 'ab');
    const secrets = ['hat', 'bat', 'cot', 'cats', 'aah'].map(
      (word) => swapSecret(round, word).setup.secret,
    );
    expect(secrets).toEqual(['hat', 'cat', 'cat', 'cat', 'cat']);
    expect(swapSecret(roundOf('cat'), 'hat').setup.secret).toBe('cat');
  });
});
