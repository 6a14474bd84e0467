/** The computer player's own thread, so that its thinking never holds up a tap. */
import { expose } from 'comlink';
import { type Computer, createComputer } from '../../solver/computer.js';
import { loadPack } from '../../words/pack-files.js';
import { fillGaps } from '../browsers/fill-gaps.js';

// Not a top-level await, during which the first question would be lost.
const computer = fillGaps().then(() => createComputer(loadPack, Math.random));

expose({
  hint: async (...args) => (await computer).hint(...args),
  review: async (...args) => (await computer).review(...args),
  openings: async (...args) => (await computer).openings(...args),
  dodge: async (...args) => (await computer).dodge(...args),
} satisfies Computer);
