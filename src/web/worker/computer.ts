/** The computer player's own thread, so that its thinking never holds up a tap. */
import type { Computer } from '../../play/computer/computer.js';
import { localComputer } from '../../play/computer/local.js';
import { loadPack } from '../../words/pack-files.js';

const computer = localComputer(loadPack, Math.random);

addEventListener(
  'message',
  async ({ data: [method, args], ports: [port] }: MessageEvent<[keyof Computer, unknown[]]>) => {
    try {
      port?.postMessage({ value: await Reflect.apply(computer[method], computer, args) });
    } catch {
      port?.postMessage({ failed: true });
    }
  },
);
