import { deal, guess, solve, startRound, viewOf } from 'hangman';
import { createGuesser } from 'hangman/guesser';
import { expect, test } from 'vitest';
import { boardIn } from './support.js';

const start = (setup) => startRound({ game: 'solo', secret: 'cat', ...setup });
const CAT = start().value;
const JAVA = start({ game: 'spaces', secret: 'java', spacesAllowed: 2 }).value;
const WON = solve(CAT, 'cat').value;

const after = (round, letters) =>
  [...letters].reduce((before, letter) => guess(before, letter).value, round);

test('a view has every documented field, and a round never changes', () => {
  const started = start({ secret: 'A 1!' });
  expect(started).toMatchObject({ ok: true, value: expect.any(Object) });
  const view = viewOf(after(started.value, 'azz'));
  const miss = { kind: 'letter', text: 'z', spaces: [0, 1, 2, 3], found: [], hit: false };
  expect(view).toMatchObject({
    status: 'playing',
    game: 'solo',
    lang: 'en',
    strictAccents: false,
    board: [
      { kind: 'letter', text: 'A', ruledOut: expect.any(Array) },
      { kind: 'space', text: ' ' },
      { kind: 'blank', text: null, ruledOut: ['a', 'z'] },
      { kind: 'punctuation', text: '!' },
    ],
    missesLeft: 7,
    missesAllowed: 8,
    spacesAllowed: expect.any(Number),
    needsTyping: false,
    turns: [
      { kind: 'letter', text: 'a', found: [0], hit: true, repeated: false, costsMiss: false },
      { ...miss, repeated: false, costsMiss: true },
    ],
    lastTurn: { ...miss, repeated: true, costsMiss: false },
    score: null,
    secret: null,
  });
  const states = Object.fromEntries(view.keys.map(({ key, state }) => [key, state]));
  expect(states).toMatchObject({ a: 'hit', b: 'unused', z: 'miss', 1: 'unused' });
  expect(JSON.parse(JSON.stringify(view))).toEqual(view);
  expect(viewOf(started.value)).toMatchObject({ turns: [], lastTurn: null, missesLeft: 8 });
});

test('a round is won or lost, and then shows its secret', () => {
  const lastTurn = { kind: 'solve', hit: true };
  expect(viewOf(WON)).toMatchObject({ status: 'won', secret: 'cat', lastTurn });
  expect(viewOf(after(CAT, 'TAC')).status).toBe('won');
  const lost = solve(start({ misses: 1 }).value, 'dog').value;
  expect(viewOf(lost)).toMatchObject({ status: 'lost', secret: 'cat', missesLeft: 0 });
});

test('spaces uncovers only the spaces checked, and has a score', () => {
  const view = viewOf(guess(guess(JAVA, 'a', [1, 2]).value, 'v', [0]).value);
  expect(boardIn(view)).toBe('_a__');
  expect(view).toMatchObject({ missesLeft: 19, missesAllowed: 20, spacesAllowed: 2, score: 95 });
  expect(view.turns[0]).toMatchObject({ spaces: [1, 2], found: [1] });
  expect(view.board[0].ruledOut).toEqual(['v']);
  expect(view.keys.find(({ key }) => key === 'v').state).toBe('tried');
});

test.each([
  [{ game: 'duel', secret: 'R2-D2' }, 'd', '_2-D2'],
  [{ game: 'evil' }, 'a', '_a_'],
  [{ secret: 'añejó', lang: 'es' }, 'no', '____ó'],
  [{ secret: 'été', strictAccents: true }, 'et', '_t_'],
])('%j with the guesses %s shows %s', (setup, letters, board) =>
  expect(boardIn(viewOf(after(start(setup).value, letters)))).toBe(board),
);

test.each([
  [{ code: 'unknown-game' }, () => start({ game: 'nonsense' })],
  [{ code: 'unknown-language' }, () => start({ lang: 'nonsense' })],
  [{ code: 'nothing-to-guess' }, () => start({ secret: '?!' })],
  [{ code: 'secret-too-long', max: 200 }, () => start({ secret: 'a'.repeat(201) })],
  [{ code: 'bad-misses', max: 99 }, () => start({ misses: 100 })],
  [{ code: 'bad-spaces-allowed', max: 3 }, () => start({ game: 'spaces', spacesAllowed: 4 })],
  [{ code: 'round-over' }, () => guess(WON, 'a')],
  [{ code: 'empty-guess' }, () => guess(CAT, ' ')],
  [{ code: 'many-characters' }, () => guess(CAT, 'ab')],
  [{ code: 'not-a-letter' }, () => guess(CAT, '%')],
  [{ code: 'digit-not-hidden' }, () => guess(start({ game: 'duel' }).value, '1')],
  [{ code: 'no-spaces' }, () => guess(JAVA, 'a', [])],
  [{ code: 'too-many-spaces', max: 2 }, () => guess(JAVA, 'a', [0, 1, 2])],
  [{ code: 'space-outside', max: 3 }, () => guess(JAVA, 'a', [4])],
  [{ code: 'round-over' }, () => solve(WON, 'cat')],
  [{ code: 'empty-answer' }, () => solve(CAT, '')],
  [{ code: 'secret-too-long' }, () => solve(CAT, 'a'.repeat(100_000))],
])('refusal %#: %j', (refusal, call) => expect(call()).toMatchObject({ ok: false, refusal }));

test('deal gives every card before any comes again, without end', () => {
  const cards = deal(['a', 'b', 'c'], Math.random);
  for (let pass = 0; pass < 3; pass++)
    expect([1, 2, 3].map(() => cards.next().value).sort()).toEqual(['a', 'b', 'c']);
});

test('the guesser advises from a weighted dictionary', () => {
  const guesser = createGuesser(['cat', ['cot', 20], 'dog']);
  const view = viewOf(after(CAT, 'ct'));
  const { options, fitting, words } = guesser.advise(view);
  expect([fitting, words]).toEqual([2, [['cot', 'cat']]]);
  expect(options[0]).toMatchObject({ key: 'o', spaces: [], chance: expect.any(Number), hits: 1 });
  expect(guesser.chanceOf(view, 'O')).toBeGreaterThan(guesser.chanceOf(view, 'a'));
  expect(() => guesser.advise(CAT)).toThrow(TypeError);
  expect(() => createGuesser([['cat', 0]])).toThrow(TypeError);
});

test('the guesser knows English, and names spaces', () => {
  const guesser = createGuesser();
  let round = start({ game: 'spaces', secret: 'tree', spacesAllowed: 3 }).value;
  while (viewOf(round).status === 'playing') {
    const [best] = guesser.advise(viewOf(round)).options;
    round = guess(round, best.key, best.spaces).value;
  }
  expect(viewOf(round).status).toBe('won');
});
