import { MAX_INPUT_UNITS } from '../../engine/rules.js';

export interface LineInput {
  /** Undefined once the input has ended. */
  read(masked?: boolean): Promise<string | undefined>;
  close(): void;
}

/** Lines from a pipe or a file. They are read only as they are wanted, so none is lost. */
export function openPipedInput(): LineInput {
  const lines = splitLines(process.stdin.setEncoding('utf8'));
  return {
    read: async () => (await lines.next()).value,
    close: () => process.stdin.destroy(),
  };
}

/** Unlike node:readline, this keeps a line with no end from filling the memory. */
async function* splitLines(chunks: AsyncIterable<string>): AsyncGenerator<string, undefined> {
  let unfinished = '';
  let afterReturn = false;
  for await (const chunk of chunks) {
    const text: string = afterReturn ? chunk.replace(/^\n/, '') : chunk;
    afterReturn = text.endsWith('\r');
    const lines = (unfinished + text).split(/\r\n?|\n/);
    unfinished = (lines.pop() ?? '').slice(0, 2 * MAX_INPUT_UNITS);
    yield* lines;
  }
  if (unfinished !== '') yield unfinished;
}
