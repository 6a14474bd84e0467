/**
 * Lines from a person at a terminal. The echo is ours, so that a secret typed early is never shown,
 * and it uses no escape sequences, so that it suits any terminal and a screen reader.
 */
import { widthOf } from '../draw/width.js';
import { EMPTY_FIELD, edit, showField } from '../io/field.js';
import { print } from '../io/output.js';
import { openRawTerminal } from '../io/raw-terminal.js';
import type { LineInput } from './input.js';

const PROMPT = '> ';

export function openTypedInput(): LineInput {
  const screen = [process.stdout, process.stderr].find((stream) => stream.isTTY);
  let echoed = '';

  function echo(line: string): void {
    const erase = `\r${' '.repeat(widthOf(echoed))}\r`;
    screen?.write(line.startsWith(echoed) ? line.slice(echoed.length) : erase + line);
    echoed = line;
  }

  // Leaving wipes the line, in case the player was peeking at a secret.
  const terminal = openRawTerminal({ enter: () => {}, leave: () => echo('') });

  async function read(isMasked = () => false): Promise<string | undefined> {
    const width = (): number => (screen?.columns || 80) - PROMPT.length - 1;
    let field = EMPTY_FIELD;
    for (;;) {
      const wasMasked = isMasked();
      echo(PROMPT + showField(field, wasMasked, width()));
      const key = await terminal.nextKey();
      // A room can move on while a secret is half typed.
      if (wasMasked && !isMasked()) field = EMPTY_FIELD;
      if (key.name === 'end') return undefined;
      if (key.name === 'enter') break;
      field = edit(field, key);
    }
    echo(PROMPT + showField({ ...field, peeking: false }, isMasked(), width()));
    screen?.write('\n');
    echoed = '';
    return field.text;
  }

  function interrupt(lines: readonly string[]): void {
    const typing = echoed;
    echo('');
    print(lines);
    echo(typing);
  }

  return { read, interrupt, close: terminal.close };
}
