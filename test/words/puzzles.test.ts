import fc from 'fast-check';
import { expect, test } from 'vitest';
import { givesAway } from '../../src/words/clues.js';
import { puzzlesFor } from '../../src/words/puzzles.js';

const patternOf = ({ cells }) =>
  cells.map(({ text, shows }) => (shows === 'blank' ? '_' : text)).join('');
const puzzles = (...words) => puzzlesFor(words.map((text) => ({ text })));

test.each([
  [
    ['because', 'ice cream'],
    ['b_c_u_e', 'i_e _r_a_'],
  ],
  [
    ['cat', 'cot', 'cut'],
    ['ca_', 'co_', 'cu_'],
  ],
  [['route 66'], ['r_u_e __']],
])('%j are printed as %j', (words, patterns) =>
  expect(puzzles(...words).map(patternOf)).toEqual(patterns),
);

test('each puzzle has a blank, and one answer within its list', () =>
  fc.assert(
    fc.property(
      fc.uniqueArray(fc.stringMatching(/^[abc1]{2,4}$/), { minLength: 1, maxLength: 30 }),
      (words) => {
        for (const [index, puzzle] of puzzles(...words).entries()) {
          const pattern = patternOf(puzzle);
          const missing = (word) =>
            [...word]
              .filter((_, place) => pattern[place] === '_')
              .sort()
              .join();
          const fitting = words.filter(
            (word) =>
              new RegExp(`^${pattern.replaceAll('_', '.')}$`).test(word) &&
              (puzzle.bank.length === 0 || missing(word) === puzzle.bank.join()),
          );
          expect([pattern.includes('_'), fitting]).toEqual([true, [words[index]]]);
        }
      },
    ),
  ));

test.each([
  ['The Cat sat', 'cat', true],
  ['Two cats', 'cat', true],
  ['She jumped', 'jump', true],
  ['I like ice-cream!', 'ice cream', true],
  ['A caterpillar eats it', 'cat', false],
  ['It is enormous', 'mouse', false],
  ['Anything', '', false],
])('%j gives away %j: %s', (clue, answer, expected) =>
  expect(givesAway(clue, answer)).toBe(expected),
);
