import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal, guess, solve, startRound, viewOf } from '../../src/engine/index.js';
import { seededRandom } from '../../src/engine/random.js';
import { GAMES, RULES } from '../../src/engine/rules.js';
import { graphemes } from '../../src/engine/text.js';
import { LANGUAGES } from '../../src/languages/alphabets.js';
import { keyOf, kindOf } from '../../src/languages/letters.js';
import { accepted, after, roundOf } from '../support/rounds.js';

const game = fc.constantFrom(...GAMES);
const lang = fc.constantFrom(...Object.keys(LANGUAGES));
const alphabetic = fc.integer({ min: 0x20, max: 0xe7f }).map((code) => String.fromCodePoint(code));
const anyText = fc.oneof(
  fc.string({ unit: 'grapheme', maxLength: 12 }),
  fc.string({ unit: 'binary', maxLength: 12 }),
  fc.string({ unit: alphabetic, maxLength: 12 }),
);

test('any accepted secret can be won without a miss, with the keys on offer', () => {
  fc.assert(
    fc.property(game, lang, anyText, fc.boolean(), (game, lang, secret, strictAccents) => {
      const started = startRound({ game, lang, secret, strictAccents });
      fc.pre(started.ok);
      let round = started.value;
      const { keys, needsTyping } = viewOf(round);
      const typed = needsTyping ? graphemes(round.setup.secret) : [];
      const offered = [...keys.map(({ key }) => key), ...typed];
      // A game that is played in order needs a pass over the keys for each blank.
      for (const key of round.keys.flatMap((_, space) =>
        space === 0 || RULES[game].inOrder ? offered : [],
      )) {
        const played = guess(round, key, [...round.keys.keys()]);
        if (played.ok && played.value.lastTurn.hit) round = played.value;
      }
      expect(viewOf(round)).toMatchObject({ status: 'won', missesLeft: round.setup.misses });
      expect(viewOf(accepted(solve(started.value, secret))).status).toBe('won');
    }),
  );
});

test.each(['en', 'tr'])('in %s, every letter has a key that stands for itself', (lang) => {
  const letters = Array.from({ length: 0x3100 }, (_, code) =>
    String.fromCodePoint(code).normalize('NFC'),
  ).filter((character) => kindOf(character) === 'letter');
  const keys = new Set(letters.map((letter) => keyOf(letter, { lang })));
  expect([...keys].filter((key) => keyOf(key, { lang }) !== key)).toEqual([]);
});

test('two secrets that have given the same feedback have the same view', () => {
  const guessed = fc.constantFrom('a', 'b', 'c');
  const unguessed = fc.constantFrom(...'xYzéßÑ');
  const cell = fc.oneof(
    fc.constantFrom(...'abC-').map((shared) => [shared, shared]),
    fc.tuple(unguessed, unguessed),
  );
  const guesses = fc.array(fc.tuple(guessed, fc.subarray([0, 1, 2], { minLength: 1 })), {
    maxLength: 7,
  });
  fc.assert(
    fc.property(
      game,
      lang,
      fc.array(cell, { minLength: 2 }),
      guesses,
      (game, lang, cells, guesses) => {
        // In solo a blank must not even tell a digit from a letter.
        const ends = game === 'solo' ? ['xq', 'x7'] : ['q', 'w'];
        const [first, second] = [0, 1].map((side) => {
          const secret = cells.map((pair) => pair[side]).join('') + ends[side];
          return viewOf(after(roundOf(secret, { game, lang }), guesses));
        });
        expect(first).toEqual(second);
      },
    ),
  );
});

test('a deck deals every card before any comes again, and none twice running', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 9 }), fc.nat(), (size, seed) => {
      const deck = deal([...Array(size).keys()], seededRandom(seed));
      const passes = Array.from({ length: 7 }, () =>
        Array.from({ length: size }, () => deck.next().value),
      );
      for (const pass of passes) expect(new Set(pass).size).toBe(size);
      expect(passes.flat().filter((card, index, all) => card === all[index - 1])).toEqual([]);
    }),
  );
});

test('neighbouring seeds deal each card first about equally often', () => {
  const counts = [0, 0, 0, 0];
  for (let seed = 0; seed < 4000; seed++)
    counts[deal([0, 1, 2, 3], seededRandom(seed)).next().value]++;
  expect(Math.min(...counts)).toBeGreaterThan(900);
});
