export const startWorker = (): Worker =>
  new Worker(new URL('../worker/computer.ts', import.meta.url), { type: 'module' });
