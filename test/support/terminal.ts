import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { expect, onTestFinished } from 'vitest';
import { COMMAND, environment, newFolder } from './command.js';

export const KEYS = {
  enter: '\r',
  escape: '\x1b',
  tab: '\t',
  backspace: '\x7f',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  ctrlC: '\x03',
  ctrlD: '\x04',
};

// A shell around the command notes the terminal's settings before and after it.
const SCRIPT = `stty -g > before; echo earlier output
sh -c 'echo $$ > pid; exec "$@"' - "$@" $REDIRECT
status=$?; stty -g > after; echo "exit $status."; exec cat`;

/** Runs the built command in a pseudo-terminal, and shows it in an emulator. */
export function openTerminal(args, { columns = 80, rows = 24, env = {} } = {}) {
  const cwd = newFolder();
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const script = SCRIPT.replace('$REDIRECT', env.REDIRECT ?? '');
  const child = pty.spawn('sh', ['-c', script, '-', process.execPath, COMMAND, ...args], {
    name: env.TERM ?? 'xterm-256color',
    cols: columns,
    rows,
    cwd,
    env: environment(env),
  });
  onTestFinished(() => child.kill());

  let raw = '';
  child.onData((data) => {
    raw += data;
    emulator.write(data);
  });

  const textOf = (buffer, from = 0) =>
    Array.from({ length: buffer.length - from }, (_, row) =>
      buffer
        .getLine(from + row)
        .translateToString(true, 0, emulator.cols)
        .trimEnd(),
    ).join('\n');
  const screen = () => textOf(emulator.buffer.active, emulator.buffer.active.baseY);
  const read = (name) => readFileSync(join(cwd, name), 'utf8');
  const sees = (text) => expect.poll(screen).toMatch(text);

  return {
    screen,
    sees,
    raw: () => raw,
    /** Both screens and the scrollback. */
    everything: () => textOf(emulator.buffer.normal) + textOf(emulator.buffer.alternate),
    type: (...keys) => child.write(keys.join('')),
    signal: (name) => process.kill(Number(read('pid')), name),
    resize(newColumns, newRows) {
      emulator.resize(newColumns, newRows);
      child.resize(newColumns, newRows);
    },
    /** Waits for the exit, and checks that the terminal is as it was found. */
    async exitsCleanly(status) {
      await sees(`exit ${status}.`);
      expect(read('after')).toBe(read('before'));
      expect(emulator.buffer.active.type).toBe('normal');
      expect(emulator.modes).toMatchObject({ wraparoundMode: true, bracketedPasteMode: false });
      expect(raw.lastIndexOf('\x1b[?25h')).toBeGreaterThanOrEqual(raw.lastIndexOf('\x1b[?25l'));
      expect(textOf(emulator.buffer.normal)).toContain('earlier output');
    },
  };
}
