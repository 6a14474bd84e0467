import { randomFor } from '../../engine/random.js';
import type { Computer } from '../../solver/computer.js';
import { loadPack } from '../files/packs.js';

/** The computer player, which is loaded when it is first asked something. */
export function lazyComputer(seed?: number): Computer {
  let loaded: Promise<Computer> | undefined;
  const load = () =>
    (loaded ??= import('../../solver/computer.js').then(({ createComputer }) =>
      createComputer(loadPack, randomFor(seed, Math.random)),
    ));
  return {
    hint: async (...args) => (await load()).hint(...args),
    review: async (...args) => (await load()).review(...args),
    openings: async (...args) => (await load()).openings(...args),
    dodge: async (...args) => (await load()).dodge(...args),
  };
}
