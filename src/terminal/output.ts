import { cleanText } from '../engine/text.js';
import { errorCode } from './failure.js';

let watching = false;

export function write(text: string): void {
  if (!watching) process.stdout.on('error', stopWriting);
  watching = true;
  process.stdout.write(text);
}

export const print = (lines: readonly string[]): void =>
  write(lines.map((line) => `${line}\n`).join(''));

/** Cleaned, because these messages quote file names and arguments. */
export function warn(message: string): void {
  // With standard error closed there is nobody to tell.
  if (process.stderr.listenerCount('error') === 0) process.stderr.on('error', () => {});
  process.stderr.write(`${cleanText(message)}\n`);
}

/** A reader that has gone, as `head` does, is a normal way to end. */
function stopWriting(error: Error): never {
  const readerLeft = ['EPIPE', 'ECONNRESET', 'EIO'].includes(errorCode(error));
  if (!readerLeft) warn(error.message);
  process.exit(readerLeft ? 0 : 1);
}
