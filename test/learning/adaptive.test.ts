import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/engine/random.js';
import { adaptiveDealer } from '../../src/learning/adaptive.js';
import { progressOf } from '../../src/learning/add-up.js';
import { STOPS } from '../../src/learning/journey.js';
import { lackDigits } from '../../src/match/dealers.js';
import { allPacks } from '../../src/terminal/files/packs.js';
import { journeyOf, LEARNERS, winRateOf } from '../support/learners.js';

const packs = new Map(allPacks().map((pack) => [pack.id, pack]));
const game = { adaptiveDealer, progressOf, loadPack: (id) => packs.get(id) };

describe.each(Object.entries(LEARNERS))('a simulated %s', (_, learner) => {
  const played = journeyOf(learner, { rounds: 200, random: seededRandom(1) }, game);

  test('wins about four rounds in five', async () => {
    expect(winRateOf(await played)).toBeGreaterThan(0.75);
    expect(winRateOf(await played)).toBeLessThan(0.86);
  });

  test('meets lost words again, but none within six rounds', async () => {
    const secrets = (await played).map(({ secret }) => secret);
    const gaps = secrets.map((secret, round) => round - secrets.lastIndexOf(secret, round - 1));
    const repeats = gaps.filter((gap, round) => gap > 0 && gap <= round);
    expect(repeats.length).toBeGreaterThan(20);
    expect(Math.min(...repeats)).toBeGreaterThan(6);
  });
});

test('every stop has a pack with no digits, and a friend of its own', () => {
  expect(STOPS.filter(({ pack }) => !lackDigits(packs.get(pack).entries))).toEqual([]);
  expect(new Set(STOPS.map(({ friend }) => friend)).size).toBe(STOPS.length);
  expect(STOPS.slice(0, 4).map(({ stars }) => stars)).toEqual([0, 12, 27, 45]);
});
