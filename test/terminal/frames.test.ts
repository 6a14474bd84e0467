import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import stringWidth from 'fast-string-width';
import { expect, test } from 'vitest';
import { act, sitDown } from '../../src/play/flow.js';
import { sceneOf } from '../../src/play/scene.js';
import { controlsFor } from '../../src/terminal/screen/controls.js';
import { frame } from '../../src/terminal/screen/frame.js';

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

function frameAfter(game, text, answers, size) {
  const dealer = { size: 9, next: () => ({ text }) };
  let sitting = sitDown({ game, lang: 'en' }, dealer);
  for (const answer of answers) sitting = act(sitting, { kind: 'answer', text: answer }, dealer);
  const scene = sceneOf(sitting);
  return frame(scene, controlsFor(scene), 'gallows', size).map((line) =>
    stripVTControlCharacters(line).trimEnd(),
  );
}

test('from 40×10 up, a frame fits its window and shows the count and the keys', () => {
  fc.assert(
    fc.property(
      fc.constantFrom('solo', 'spaces'),
      secret,
      answers,
      size,
      (game, text, answers, size) => {
        const lines = frameAfter(game, text, answers, size);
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

test.each(['solo', 'spaces'])('a window of one cell does not crash %s', (game) => {
  expect(frameAfter(game, 'ice cream', ['1'], { columns: 1, rows: 1 })).toHaveLength(1);
});
