import { describe, expect, test } from 'vitest';
import { guess, solve, startRound, viewOf } from '../../src/engine/index.js';
import { accepted, after, boardOf, roundOf } from '../support/rounds.js';

test.each([
  [{ game: 'chess' }, 'unknown-game'],
  [{ lang: 'constructor' }, 'unknown-language'],
  [{ secret: ' ?! ' }, 'nothing-to-guess'],
  [{ game: 'duel', secret: '1234' }, 'nothing-to-guess'],
  [{ misses: 0 }, 'bad-misses'],
  [{ misses: 100 }, 'bad-misses'],
  [{ misses: 1.5 }, 'bad-misses'],
  [{ game: 'spaces', spacesAllowed: 0 }, 'bad-spaces-allowed'],
  [{ game: 'spaces', spacesAllowed: 4 }, 'bad-spaces-allowed'],
])('the set-up %j is refused', (setup, code) => {
  expect(startRound({ game: 'solo', secret: 'cat', ...setup }).refusal.code).toBe(code);
});

test.each([
  ['duel', '_2-_2 $'],
  ['solo', '__-__ $'],
  ['spaces', '_2-_2 $'],
])('%s hides R2-D2 $ as %s', (game, board) => {
  expect(boardOf(roundOf('R2-D2 $', { game }))).toBe(board);
});

test('punctuation needs no guess', () => {
  expect(viewOf(after(roundOf('doki-doki'), 'doki')).status).toBe('won');
});

test('a repeated miss is free, and does not grow the round', () => {
  const view = viewOf(after(roundOf('cat'), 'zzz'));
  expect(view).toMatchObject({ missesLeft: 7, lastTurn: { repeated: true, hit: false } });
  expect(view.turns).toHaveLength(1);
});

test('the last miss loses, shows the secret and ends the guessing', () => {
  const round = after(roundOf('cat', { misses: 2 }), 'xy');
  expect(viewOf(round)).toMatchObject({ status: 'lost', missesLeft: 0, secret: 'cat' });
  expect(guess(round, 'c').refusal.code).toBe('round-over');
  expect(solve(round, 'cat').refusal.code).toBe('round-over');
});

test.each([
  ['', 'empty-guess'],
  ['%', 'not-a-letter'],
  ['🐱', 'not-a-letter'],
  ['ca', 'many-characters'],
  ['\x1b[A', 'many-characters'],
  ['7', 'digit-not-hidden'],
])('the guess %j is refused', (input, code) => {
  expect(guess(roundOf('cat', { game: 'duel' }), input).refusal.code).toBe(code);
});

describe('solving', () => {
  test.each([
    ['en', 'banana', 'BANANA', true],
    ['en', 'Ready, set, go!', 'readyset go', true],
    ['en', 'don’t', "don't", true],
    ['en', 'éléphant', 'elephant', true],
    ['en', 'Straße', 'strasse', true],
    ['fr', 'œuf', 'oeuf', true],
    ['de', 'Straße', 'STRASSE', true],
    ['tr', 'ılık', 'ILIK', true],
    ['de', 'Maße', 'Masse', false],
    ['de', 'Bär', 'Bar', false],
    ['es', 'año', 'ano', false],
    ['en', 'Apollo 11', 'Apollo 12', false],
    ['en', 'banana', 'bananas', false],
  ])('in %s, %s answered with %s is %s', (lang, secret, answer, right) => {
    const view = viewOf(accepted(solve(roundOf(secret, { lang }), answer)));
    expect(view).toMatchObject(
      right ? { status: 'won', missesLeft: 8 } : { status: 'playing', missesLeft: 7 },
    );
  });

  test('a wrong answer costs a miss each time', () => {
    const once = accepted(solve(roundOf('cat'), 'dog'));
    expect(viewOf(accepted(solve(once, 'dog'))).missesLeft).toBe(6);
  });
});

describe('spaces', () => {
  const round = roundOf('hardware', { game: 'spaces', spacesAllowed: 2 });

  test.each([
    [[], 'no-spaces'],
    [[0, 1, 2], 'too-many-spaces'],
    [[8], 'space-outside'],
    [[-1], 'space-outside'],
    [[Number.NaN], 'space-outside'],
  ])('the spaces %j are refused', (spaces, code) => {
    expect(guess(round, 'a', spaces).refusal.code).toBe(code);
  });

  test('spaces may repeat and come in any order', () => {
    expect(boardOf(after(round, [['a', [5, 1, 5, 5]]]))).toBe('_a___a__');
  });

  test('the view keeps what is ruled out at each space', () => {
    const view = viewOf(
      after(round, [
        ['a', [0, 1]],
        ['e', [0, 2]],
      ]),
    );
    expect(view.board.slice(0, 4).map((cell) => cell.ruledOut)).toEqual([
      ['a', 'e'],
      [],
      ['e'],
      [],
    ]);
    expect(view.keys.filter(({ state }) => state !== 'unused')).toEqual([
      { key: 'a', state: 'hit' },
      { key: 'e', state: 'tried' },
    ]);
  });
});
