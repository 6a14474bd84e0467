import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import stringWidth from 'fast-string-width';
import { expect, test } from 'vitest';
import { drawEnding } from '../../src/terminal/draw/drawings.js';
import { frame } from '../../src/terminal/screen/frame.js';
import { nothingPending, press } from '../../src/terminal/screen/keys.js';
import { answer, playLocally } from '../support/matches.js';

const word = fc.string({ unit: fc.constantFrom(...'abcé猫'), minLength: 1, maxLength: 12 });
const secret = fc.array(word, { minLength: 1, maxLength: 5 }).map((words) => words.join(' '));
const size = fc.record({
  columns: fc.integer({ min: 40, max: 78 }),
  rows: fc.integer({ min: 10, max: 30 }),
});
const answers = fc.array(fc.constantFrom('a', 'b', 'x', 'y', 'z', '0', '1', '%'), {
  maxLength: 30,
  size: 'max',
});

async function frameAfter(game, text, answers, size) {
  const screen = await answer(await playLocally({ game }, Array(9).fill(text)), ...answers);
  return frame(screen, nothingPending(screen), 'gallows', size).map((line) =>
    stripVTControlCharacters(line).trimEnd(),
  );
}

test('from 40×10 up, a frame fits its window and shows the count and the keys', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('solo', 'spaces'),
      secret,
      answers,
      size,
      async (game, text, answers, size) => {
        const lines = await frameAfter(game, text, answers, size);
        expect(lines.length).toBeLessThanOrEqual(size.rows);
        expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(
          size.columns,
        );
        expect(lines.join('\n')).toMatch(/(Misses left|Guesses remaining): \d+/);
        expect(lines.at(-1)).toMatch(/Esc|Y yes/);
      },
    ),
  );
});

test.each([40, 47, 48, 78])('at %i columns, a win shows its picture', async (columns) => {
  const lines = await frameAfter('solo', 'ab', ['a', 'b'], { columns, rows: 24 });
  for (const row of drawEnding('gallows', 'won')) expect(lines.join('\n')).toContain(row.trim());
});

test.each(['solo', 'spaces'])('a window of one cell does not crash %s', async (game) => {
  expect(await frameAfter(game, 'ice cream', ['1'], { columns: 1, rows: 1 })).toHaveLength(1);
});

test('in spaces, words stay whole and a gap has no number', async () => {
  const lines = await frameAfter('spaces', 'better late than never', ['3'], {
    columns: 40,
    rows: 30,
  });
  const numbers = lines
    .filter((line) => /^[\d ]+$/.test(line))
    .map((line) => line.trim().split(/ +/).join());
  expect(numbers).toEqual(['0,1,2,3,4,5', '7,8,9,10,12,13,14,15', '17,18,19,20,21']);
});

test('in spaces, the arrows stop only at blanks', async () => {
  const screen = await answer(await playLocally({ game: 'spaces' }, ['a, bc']), '3', 'b', '3', 'x');
  let pending = nothingPending(screen);
  const cursors = ['right', 'right', 'left'].map((name) => {
    pending = press(screen, pending, { name });
    return pending.picker.cursor;
  });
  expect(cursors).toEqual([4, 0, 4]);
});
