/** The computer player's own thread, so that its thinking never holds up a tap. */
import { expose } from 'comlink';
import { createComputer } from '../../solver/computer.js';
import { loadPack } from '../../words/pack-files.js';

expose(createComputer(loadPack, Math.random));
