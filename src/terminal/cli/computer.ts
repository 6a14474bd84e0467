import { randomFor } from '../../engine/random.js';
import type { Computer } from '../../play/computer/computer.js';
import { loadPack } from '../files/packs.js';
import type { Options } from './options.js';

let computer: Computer | undefined;

export async function loadComputer({ seed }: Options): Promise<Computer> {
  computer ??= (await import('../../play/computer/local.js')).localComputer(
    loadPack,
    randomFor(seed, Math.random),
  );
  return computer;
}
