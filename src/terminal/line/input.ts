import { readSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { MAX_INPUT_UNITS } from '../../engine/rules.js';
import { fileText } from '../../i18n/text/file.js';
import { STDIN, whenReady } from '../io/descriptors.js';
import { errorCode, unreadable } from '../io/failure.js';

export interface LineInput {
  /** Undefined once the input has ended. */
  read(isMasked?: () => boolean): Promise<string | undefined>;
  /** Prints above a line that is being typed. */
  interrupt?(lines: readonly string[]): void;
  close(): void;
}

// Shared, so that what one reader has buffered is not lost to the next.
const lines = splitLines(readChunks());

/** Lines from a pipe or a file. They are read only as they are wanted, so none is lost. */
export function openPipedInput(): LineInput {
  return { read: async () => lines.next().value, close: () => {} };
}

function* readChunks(): Generator<string> {
  const buffer = Buffer.allocUnsafe(2 ** 16);
  const decoder = new StringDecoder();
  for (let size = readInto(buffer); size > 0; size = readInto(buffer)) {
    yield decoder.write(buffer.subarray(0, size));
  }
}

function readInto(buffer: Buffer): number {
  try {
    return whenReady(() => readSync(STDIN, buffer));
  } catch (error) {
    // Windows reports the end of a pipe as an error.
    if (['EOF', 'ECONNRESET'].includes(errorCode(error))) return 0;
    throw unreadable(fileText.standardInput(), errorCode(error));
  }
}

/** Unlike node:readline, this keeps a line with no end from filling the memory. */
function lineSplitter() {
  let unfinished = '';
  let afterReturn = false;
  return {
    add(chunk: string): string[] {
      const text = afterReturn ? chunk.replace(/^\n/, '') : chunk;
      afterReturn = text.endsWith('\r');
      const lines = (unfinished + text).split(/\r\n?|\n/);
      unfinished = (lines.pop() ?? '').slice(0, 2 * MAX_INPUT_UNITS);
      return lines;
    },
    end: (): string[] => (unfinished === '' ? [] : [unfinished]),
  };
}

function* splitLines(chunks: Iterable<string>): Generator<string, undefined> {
  const splitter = lineSplitter();
  for (const chunk of chunks) yield* splitter.add(chunk);
  yield* splitter.end();
}

/** The same lines without blocking, for a program that must also listen to a server. */
export function openStreamedInput(): LineInput {
  async function* stream(): AsyncGenerator<string, undefined> {
    const splitter = lineSplitter();
    for await (const chunk of process.stdin.setEncoding('utf8')) yield* splitter.add(chunk);
    yield* splitter.end();
  }
  const streamed = stream();
  return {
    // Closing the input fails a read that is still waiting.
    read: () =>
      streamed.next().then(
        ({ value }) => value,
        () => undefined,
      ),
    close: () => process.stdin.destroy(),
  };
}
