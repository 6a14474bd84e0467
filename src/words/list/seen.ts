import { identityOf } from '../../engine/text.js';
import type { Entry } from '../entry.js';

/**
 * Finds repeats. Given a word that is about to be added to `entries`, it returns the place of the
 * same word, or -1. A `Set` of a long list's words takes a fifth of the whole time to read it.
 */
export function repeatFinder(entries: readonly Entry[], most: number): (text: string) => number {
  // Open addressing, never more than half full. Each slot holds a place plus one, and its hash.
  const mask = 2 ** Math.ceil(Math.log2(2 * most + 2)) - 1;
  const slots = new Int32Array(2 * (mask + 1));
  // A seed that no file can know, so that none can be made to fill one run of slots.
  const seed = Math.random() * 2 ** 32;
  return (text) => {
    const identity = identityOf(text);
    let hash = seed | 0;
    for (let index = 0; index < identity.length; index++) {
      hash = Math.imul(hash ^ identity.charCodeAt(index), 0x5bd1e995);
      hash ^= hash >>> 15;
    }
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const place = (slots[2 * slot] ?? 0) - 1;
      if (place < 0) {
        slots[2 * slot] = entries.length + 1;
        slots[2 * slot + 1] = hash;
        return -1;
      }
      if (slots[2 * slot + 1] === hash && identityOf(entries[place]?.text ?? '') === identity)
        return place;
    }
  };
}
