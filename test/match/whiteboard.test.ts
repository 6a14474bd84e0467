import { expect, test } from 'vitest';
import { standingsOf } from '../../src/match/results.js';
import { replay, startMatch, step } from '../../src/match/step.js';

const guess = (text) => ({ kind: 'guess', text });
const [BACK, PASS] = [{ kind: 'back' }, { kind: 'pass' }];
const deal = (text) => [{ kind: 'next' }, { kind: 'deal', card: { text } }];

function after(actions, undoable = true) {
  const { value } = startMatch({ format: 'teams', game: 'solo', lang: 'en', undoable }, [
    'Red',
    'Blue',
  ]);
  return replay(value, [...deal('at'), ...actions]).match;
}

test.each([
  [guess('z')],
  [guess('t')],
  [PASS],
  [{ kind: 'solve', text: 'no' }],
  [{ kind: 'skip' }],
])('undo leaves no trace of %j', (move) => {
  expect(after([guess('a'), move])).not.toEqual(after([guess('a')]));
  expect(after([guess('a'), move, BACK])).toEqual(after([guess('a')]));
});

test('undo goes back move by move to the start of the word, and no further', () => {
  expect(after([guess('z'), guess('z'), guess('a'), BACK, BACK])).toEqual(after([]));
  const second = after([guess('a'), guess('t'), ...deal('be')]);
  expect(step(second, BACK).ok).toBe(false);
  expect(step(after([guess('z')], false), BACK).ok).toBe(false);
});

test('a pass moves the turn on, and costs no miss', () => {
  const match = after([PASS, guess('a'), guess('t')]);
  expect(standingsOf(match).map(({ name, won, misses }) => [name, won, misses])).toEqual([
    ['Blue', 1, 0],
    ['Red', 0, 0],
  ]);
});
