import { writeSync } from 'node:fs';
import { cleanText } from '../../engine/text.js';
import { isTerminal, STDOUT, whenReady } from './descriptors.js';
import { errorCode } from './failure.js';

let toTerminal: boolean | undefined;

export function write(text: string): void {
  if (toTerminal === undefined) {
    toTerminal = isTerminal(STDOUT);
    if (toTerminal) process.stdout.on('error', stopWriting);
  }
  if (toTerminal) process.stdout.write(text);
  else writeAll(Buffer.from(text));
}

function writeAll(bytes: Buffer): void {
  try {
    for (let sent = 0; sent < bytes.length; )
      sent += whenReady(() => writeSync(STDOUT, bytes, sent));
  } catch (error) {
    stopWriting(error);
  }
}

export const print = (lines: readonly string[]): void =>
  write(lines.length > 0 ? `${lines.join('\n')}\n` : '');

export function warnLines(lines: readonly string[]): void {
  // With standard error closed there is nobody to tell.
  if (process.stderr.listenerCount('error') === 0) process.stderr.on('error', () => {});
  process.stderr.write(`${lines.join('\n')}\n`);
}

/** Cleaned, because these messages quote file names and arguments. */
export const warn = (message: string): void => warnLines([cleanText(message)]);

/** A reader that has gone, as `head` does, is a normal way to end. */
function stopWriting(error: unknown): never {
  const readerLeft = ['EPIPE', 'ECONNRESET', 'EIO'].includes(errorCode(error));
  if (!readerLeft) warn(String(error));
  process.exit(readerLeft ? 0 : 1);
}
