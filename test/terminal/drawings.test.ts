import { expect, test } from 'vitest';
import { THEMES } from '../../src/match/themes.js';
import { draw } from '../../src/terminal/draw/drawings.js';

const ink = (rows) => rows.join('').replaceAll(' ', '').length;

test.each(THEMES)(
  'the %s grows from the first miss and is complete exactly at the last',
  (theme) => {
    const complete = ink(draw(theme, 1, 1));
    for (let allowed = 1; allowed <= 99; allowed++) {
      const stages = Array.from({ length: allowed + 1 }, (_, misses) =>
        ink(draw(theme, misses, allowed)),
      );
      expect(stages).toEqual(stages.toSorted((a, b) => a - b));
      expect(stages.indexOf(complete)).toBe(allowed);
      expect(stages[1]).toBeGreaterThan(stages[0]);
    }
  },
);

test.each(THEMES)('every miss changes the %s, up to the 20 of spaces', (theme) => {
  for (let allowed = 1; allowed <= 20; allowed++) {
    const stages = Array.from({ length: allowed + 1 }, (_, misses) =>
      ink(draw(theme, misses, allowed)),
    );
    expect(new Set(stages).size).toBe(allowed + 1);
  }
});
