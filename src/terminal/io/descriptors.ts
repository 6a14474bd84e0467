/** Pipes and files are used directly: Node's streams for them take a third of its start-up time. */
import { fstatSync } from 'node:fs';
import { errorCode } from './failure.js';

export const STDIN = 0;
export const STDOUT = 1;

export const isTerminal = (descriptor: typeof STDIN | typeof STDOUT): boolean =>
  (process.platform === 'win32' || fstatSync(descriptor).isCharacterDevice()) &&
  (descriptor === STDIN ? process.stdin : process.stdout).isTTY === true;

const RETRY_MS = 2;

/** Waits for a pipe that another program has left non-blocking. */
export function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}
