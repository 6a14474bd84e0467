/** The computer player, in a worker that starts at its first use. */
import type { Computer } from '../../play/computer/computer.js';

let worker: Worker | undefined;

const call =
  <Method extends keyof Computer>(method: Method) =>
  (...args: Parameters<Computer[Method]>) =>
    new Promise<Awaited<ReturnType<Computer[Method]>>>((resolve, reject) => {
      worker ??= new Worker(new URL('../worker/computer.ts', import.meta.url), { type: 'module' });
      // A worker remembers a file that failed to load, so the next try needs a new one.
      const fail = (): void => {
        worker = undefined;
        reject(new Error('The computer player did not load.'));
      };
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => {
        port1.close();
        worker?.removeEventListener('error', fail);
        if (data.failed) fail();
        else resolve(data.value);
      };
      worker.addEventListener('error', fail);
      worker.postMessage([method, args], [port2]);
    });

export const computer: Computer = {
  hint: call('hint'),
  review: call('review'),
  openings: call('openings'),
  dodge: call('dodge'),
};
