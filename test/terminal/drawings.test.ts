import { describe, expect, test } from 'vitest';
import { guess, solve, startRound, viewOf } from '../../src/engine/index.js';
import { THEMES } from '../../src/match/themes.js';
import { DRAWING_WIDTH, drawView } from '../../src/terminal/draw/drawings.js';
import { STORIES } from '../../src/terminal/draw/stories.js';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
const upTo = (most) => Array.from({ length: most }, (_, index) => index + 1);
const ink = (picture) => picture.replace(/\s/g, '').length;

/** The picture at the start and after each move. A move of `!` is a wrong solve. */
function pictures(theme, secret, misses, moves) {
  const rounds = [startRound({ game: 'solo', secret, misses }).value];
  for (const move of moves) {
    const played = move === '!' ? solve(rounds.at(-1), 'wrong') : guess(rounds.at(-1), move);
    rounds.push(played.value);
  }
  return rounds.map((round) => drawView(theme, viewOf(round)).join('\n'));
}

describe.each(THEMES)('the %s', (theme) => {
  // The classic figure has only 22 characters.
  const mostMisses = theme === 'gallows' ? 22 : 26;

  test(`shows every miss, up to an allowance of ${mostMisses}, however far hits have come`, () => {
    for (const allowed of upTo(mostMisses))
      for (const hits of [0, 13, 25]) {
        const moves = ALPHABET.slice(0, hits) + '!'.repeat(allowed);
        const stages = pictures(theme, ALPHABET, allowed, moves).slice(hits);
        expect(new Set(stages).size).toBe(allowed + 1);
      }
  });

  test('shows every hit, up to 26 blanks, however far misses have come', () => {
    for (const blanks of upTo(26))
      for (const allowed of [1, 8, 26]) {
        const secret = ALPHABET.slice(0, blanks);
        const moves = '!'.repeat(allowed - 1) + secret;
        const stages = pictures(theme, secret, allowed, moves).slice(allowed - 1);
        expect(new Set(stages).size).toBe(blanks + 1);
      }
  });

  test('keeps its best picture for a win, and a duller one for a loss', () => {
    const [won, lost] = ['cat', 'ca!'].map((moves) => pictures(theme, 'cat', 1, moves).at(-1));
    expect(ink(won)).toBeGreaterThan(ink(lost));
    expect(pictures(theme, 'cat', 8, '!!!cat').at(-1)).toBe(won);
  });

  test('is always 7 rows of plain ASCII, all of one width', () => {
    const misses = '!'.repeat(98);
    for (const moves of [misses + ALPHABET, `${ALPHABET.slice(1)}${misses}!`])
      for (const picture of pictures(theme, ALPHABET, 99, moves))
        expect(`${picture}\n`).toMatch(new RegExp(`^([ -~]{${DRAWING_WIDTH}}\n){7}$`));
  });

  test('has a map of exactly the cells that change', () => {
    for (const row of STORIES[theme].play.split('\n').slice(1)) {
      const [, start, end, map] = row.split('#');
      const changes = [...start].map((cell, column) => (cell === end[column] ? ' ' : '*'));
      expect(map.replace(/[a-z]/gi, '*')).toBe(changes.join(''));
    }
  });
});

test('misses draw the classic figure, a part at a time', () => {
  const stages = pictures('gallows', 'cat', 8, '!'.repeat(8));
  expect(stages.map((stage) => ink(stage) - ink(stages[0]))).toEqual([
    0, 7, 15, 16, 18, 19, 20, 21, 22,
  ]);
  expect(stages[8].split('\n').map((row) => row.trimEnd())).toEqual([
    '  +------+',
    '  |/     |',
    '  |      O',
    '  |     /|\\',
    '  |      |',
    '  |     / \\',
    '==+===========',
  ]);
});
