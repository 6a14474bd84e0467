import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ownMarks } from '../../src/match/marks.js';
import { step } from '../../src/match/step.js';
import { viewFor } from '../../src/match/view.js';
import { firstPlace, matchAt, placeAfter, readPlace, writePlace } from '../../src/sharing/place.js';

const LIST = 7;
const contentOf = (game, words) => ({
  game,
  lang: 'en',
  misses: 3,
  entries: words.map((text) => ({ text })),
});

/** Plays the actions, and deals each word as the last one ends. */
function play(content, actions) {
  let place = firstPlace(LIST, 5);
  const { change, queue } = matchAt(place, content);
  let { match } = change;
  function take(action) {
    const stepped = step(match, action);
    if (stepped.ok) [place, { match }] = [placeAfter(place, action, stepped.value), stepped.value];
  }
  for (const action of actions) {
    take(action);
    take({ kind: 'next' });
    take({ kind: 'deal', card: queue[match.played.length] });
  }
  return { place, match };
}

const seen = (match) => {
  const { board, totals, roundNumber, phase, clue, missed } = viewFor(match, 1);
  return { board, totals, roundNumber, phase, clue, missed, marks: ownMarks(match.played) };
};

test.each(['solo', 'spaces', 'spell'])('a list of %s goes on from any place as it was', (game) => {
  const content = contentOf(game, ['ab', 'ba', 'abc']);
  const action = fc.oneof(
    {
      weight: 5,
      arbitrary: fc.record({
        kind: fc.constant('guess'),
        text: fc.constantFrom(...'abcz'),
        spaces: fc.constantFrom([0], [1], [0, 1]),
      }),
    },
    fc.constantFrom(
      { kind: 'choose', number: 2 },
      { kind: 'solve', text: 'ab' },
      { kind: 'hint', hint: null },
    ),
  );
  fc.assert(
    fc.property(fc.array(action, { maxLength: 40, size: 'max' }), (actions) => {
      const { place, match } = play(content, actions);
      expect(seen(matchAt(readPlace(writePlace(place), LIST), content).change.match)).toEqual(
        seen(match),
      );
    }),
  );
});

test('the longest list fits in what SCORM keeps, even if its word in play does not', () => {
  const numbers = fc.sample(fc.integer({ min: 0, max: 2 ** 30 }), {
    numRuns: 1500,
    unbiased: true,
  });
  const done = numbers
    .slice(0, 500)
    .map((number) => [number % 2 === 0, number % 97, number % 991, number % 3 === 0]);
  const actions = numbers.map((number) => ({ kind: 'solve', text: number.toString(36) }));
  const text = writePlace({ ...firstPlace(LIST, 1), done, actions });
  expect(text.length).toBeLessThanOrEqual(4096);
  expect(readPlace(text, LIST)).toMatchObject({ done, actions: [] });
});

test('a stored place opens in its own list, and in no other', () => {
  const text = readFileSync('test/fixtures/place-v1.txt', 'utf8').trim();
  const { match } = matchAt(
    readPlace(text, LIST),
    contentOf('solo', ['owl', 'lynx', 'otter']),
  ).change;
  expect([ownMarks(match.played), viewFor(match, 1).board.missesLeft]).toMatchInlineSnapshot(`
    [
      [
        {
          "hinted": false,
          "misses": 1,
          "text": "owl",
          "won": true,
        },
      ],
      2,
    ]
  `);
  expect(readPlace(text, LIST + 1)).toBeUndefined();
});
