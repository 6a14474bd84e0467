import { qrModules } from '../../sharing/qr.js';

/** Two rows of modules to a line. Undefined if the link is too long. */
export function qrLines(link: string, onTerminal: boolean): string[] | undefined {
  const modules = qrModules(link);
  // A scanner needs dark on light, whatever the terminal's own colours are.
  const [start, end] = onTerminal && !process.env.NO_COLOR ? ['\x1b[97;40m', '\x1b[0m'] : ['', ''];
  return modules?.flatMap((row, y) =>
    y % 2 === 1
      ? []
      : [
          start +
            row
              .map((top, x) => '█▄▀ '[Number(top) + 2 * Number(modules[y + 1]?.[x] ?? false)])
              .join('') +
            end,
        ],
  );
}
