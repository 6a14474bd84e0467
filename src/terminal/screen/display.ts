/** The terminal's alternate screen, which has no scrollback and leaves no trace. */
import { LEFT_TO_RIGHT_MARK } from '../draw/direction.js';
import type { KeyPress } from '../io/keys.js';
import { write } from '../io/output.js';
import { openRawTerminal } from '../io/raw-terminal.js';
import type { Size } from './style.js';

export interface Display {
  showUntilKey(render: (size: Size) => readonly string[]): Promise<KeyPress>;
  /** Ends the wait for a key, when something else has changed. */
  redraw(): void;
  close(): void;
}

// In order: the alternate screen, the cursor, line wrapping and bracketed paste.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE = '\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';

const WIDEST = 78;

export function openDisplay(): Display {
  const terminal = openRawTerminal({
    enter: () => write(ENTER),
    // Wiped first, for terminals that have no alternate screen or keep a copy of it.
    leave: () => write(`${overwrite([], windowSize().rows)}\x1b[H${LEAVE}`),
  });

  function showUntilKey(render: (size: Size) => readonly string[]): Promise<KeyPress> {
    if (!terminal.hasKeyWaiting()) {
      const { columns, rows } = windowSize();
      const width = Math.min(columns, WIDEST);
      const margin = ' '.repeat(Math.floor((columns - width) / 2));
      const lines = render({ columns: width, rows }).map((line) => (margin + line).trimEnd());
      // The top margin depends on the window alone, so the board stays still as frames change.
      const top = Math.max(0, Math.min(Math.floor((rows - 22) / 3), rows - lines.length));
      write(overwrite([...Array<string>(top).fill(''), ...lines], rows));
    }
    return terminal.nextKey();
  }

  return { showUntilKey, redraw: terminal.redraw, close: terminal.close };
}

const windowSize = (): Size => ({
  columns: process.stdout.columns || 80,
  rows: process.stdout.rows || 24,
});

/** Row by row, because some terminals copy a screen that is cleared whole into the scrollback. */
const overwrite = (lines: readonly string[], rows: number): string =>
  Array.from(
    { length: rows },
    (_, row) => `\x1b[${row + 1};1H\x1b[2K${asLaidOut(lines[row] ?? '')}`,
  ).join('');

/** Terminals that reorder text but ignore direction marks, such as GNOME's, obey this mode. */
const asLaidOut = (line: string): string =>
  line.includes(LEFT_TO_RIGHT_MARK) ? `\x1b[8l${line}\x1b[8h` : line;
