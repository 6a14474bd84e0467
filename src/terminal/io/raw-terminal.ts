/** Takes the terminal over, and gives it back however the program ends. */
import { constants } from 'node:os';
import { type KeyPress, listenForKeys } from './keys.js';

export interface RawTerminal {
  /** After the input has ended, always `end`. */
  nextKey(): Promise<KeyPress>;
  hasKeyWaiting(): boolean;
  /** Makes `redraw` the next key. */
  redraw(): void;
  close(): void;
}

/** How a front end changes the screen, and changes it back. */
interface Modes {
  enter(): void;
  leave(): void;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

const exitAsIf = (signal: NodeJS.Signals): never => process.exit(128 + constants.signals[signal]);

export function openRawTerminal(modes?: Modes): RawTerminal {
  const queue: KeyPress[] = [];
  let wake = (): void => {};
  let ended = false;

  const enter = (): void => {
    process.stdin.setRawMode(true);
    modes?.enter();
  };
  const leave = (): void => {
    modes?.leave();
    process.stdin.setRawMode(false);
  };
  const push = (key: KeyPress): void => {
    queue.push(key);
    wake();
  };
  const redraw = (): void => push({ name: 'redraw' });
  const onEnd = (): void => push({ name: 'end' });

  async function nextKey(): Promise<KeyPress> {
    while (queue.length === 0 && !ended) {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
    const key = (ended ? undefined : queue.shift()) ?? { name: 'end' };
    if (key.name === 'end') ended = true;
    // In raw mode the terminal sends no signals, so Ctrl-C and Ctrl-Z are ours to carry out.
    if (key.name === 'interrupt') exitAsIf('SIGINT');
    if (key.name !== 'suspend' || process.platform === 'win32') return key;
    leave();
    process.kill(0, 'SIGTSTP');
    enter();
    return { name: 'redraw' };
  }

  process.on('exit', leave);
  for (const signal of SIGNALS) process.on(signal, exitAsIf);
  process.stdout.on('resize', redraw);
  process.stdin.on('end', onEnd).on('error', onEnd);
  enter();
  const stopListening = listenForKeys(queue, () => wake());

  let isClosed = false;
  function close(): void {
    if (isClosed) return;
    isClosed = true;
    stopListening();
    process.stdout.off('resize', redraw);
    process.off('exit', leave);
    leave();
  }

  return { nextKey, hasKeyWaiting: () => queue.length > 0, redraw, close };
}
