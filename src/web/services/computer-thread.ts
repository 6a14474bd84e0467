/** The computer player, in a worker that starts at its first use. */
import { type Remote, wrap } from 'comlink';
import type { Computer } from '../../solver/computer.js';
import { startWorker } from './computer-worker.js';

interface Thread {
  readonly worker: Worker;
  readonly remote: Remote<Computer>;
  readonly failure: Promise<never>;
}

let thread: Thread | undefined;

function start(): Thread {
  const worker = startWorker();
  return {
    worker,
    remote: wrap<Computer>(worker),
    failure: new Promise((_, reject) => worker.addEventListener('error', reject)),
  };
}

export async function ask<Answer>(
  question: (computer: Remote<Computer>) => Promise<Answer>,
  lateness: Promise<never>,
): Promise<Answer> {
  thread ??= start();
  const asked = thread;
  try {
    return await Promise.race([question(asked.remote), asked.failure, lateness]);
  } catch (error) {
    // A worker remembers a file that failed to load, so the next try needs a new one.
    asked.worker.terminate();
    if (thread === asked) thread = undefined;
    throw error;
  }
}
