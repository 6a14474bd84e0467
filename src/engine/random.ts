import type { Random } from './deck.js';

export const MAX_SEED = 2 ** 32 - 1;

/**
 * A counter passed through MurmurHash3's finaliser. It is here rather than in a library because a
 * seed must give the same numbers after every upgrade.
 */
export function seededRandom(seed: number): Random {
  let counter = seed;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    const once = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return ((twice ^ (twice >>> 16)) >>> 0) / 2 ** 32;
  };
}

export const randomFor = (seed: number | undefined, unseeded: Random): Random =>
  seed === undefined ? unseeded : seededRandom(seed);
