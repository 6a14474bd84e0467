import { expect, test } from 'vitest';
import { guess, startRound, viewOf } from '../../src/engine/index.js';

const after = (secret, letters) =>
  viewOf(
    [...letters].reduce(
      (round, letter) => guess(round, letter).value,
      startRound({ game: 'spell', secret }).value,
    ),
  );
const shown = ({ board }) => board.map(({ text }) => text ?? '_').join('');
const used = ({ keys }) => keys.filter(({ state }) => state !== 'unused').map(({ key }) => key);

test.each([
  ['l', 'l____', 6],
  ['le', 'le___', 6],
  // It is in the word, but it is not next.
  ['lv', 'l____', 5],
  ['lvv', 'l____', 5],
  ['lvev', 'lev__', 5],
  ['lxex', 'le___', 4],
  ['level', 'level', 6],
])('spelling "level" as %s shows %s, with %i misses left', (letters, board, missesLeft) => {
  const view = after('level', letters);
  expect([shown(view), view.missesLeft]).toEqual([board, missesLeft]);
});

test('spaces, punctuation and digits are passed over, and accents are forgiven', () => {
  expect(after("l'été 2", 'lete').status).toBe('won');
});

test('a key is marked only while its miss is at the next blank', () => {
  expect(used(after('level', 'lvx'))).toEqual(['v', 'x']);
  expect(used(after('level', 'lvxe'))).toEqual([]);
});
