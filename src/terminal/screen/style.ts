/** Colours, symbols and fitting text to a width. Colour never carries a meaning alone. */
import { styleText } from 'node:util';
import { blanks, padEnd, widthOf, wrap } from '../draw/width.js';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

const INKS = {
  plain: [],
  strong: ['bold'],
  faint: ['dim'],
  accent: ['bold', 'cyan'],
  hit: ['bold', 'green'],
  miss: ['bold', 'red'],
  warning: ['yellow'],
} as const;

export type Ink = keyof typeof INKS;

const { env, platform } = process;

export const paint = (ink: Ink, text: string): string =>
  env.NO_COLOR || ink === 'plain' || text === ''
    ? text
    : styleText([...INKS[ink]], text, { validateStream: false });

const hasUnicode =
  platform === 'win32' ||
  (env.TERM !== 'linux' && /utf-?8/i.test(env.LC_ALL || env.LC_CTYPE || env.LANG || ''));

export const SYMBOLS = hasUnicode
  ? { hit: '✓', miss: '✗', tried: '?', life: '●', lost: '○', dot: '·', pointer: '▸', caret: '▏' }
  : { hit: '+', miss: 'x', tried: '?', life: '#', lost: '.', dot: '-', pointer: '>', caret: '|' };

export const indentToCentre = (text: string, width: number): string =>
  blanks(Math.floor((width - widthOf(text)) / 2)) + text;

export const centre = (text: string, width: number): string =>
  padEnd(indentToCentre(text, width), width);

/** Centres the lines as one shape, keeping their left edges together. */
export function centreBlock(lines: readonly string[], width: number): string[] {
  const widest = Math.max(...lines.map((line) => widthOf(line)));
  return lines.map((line) => blanks(Math.floor((width - widest) / 2)) + line);
}

export const wrapCentred = (text: string, width: number): string[] =>
  wrap(text, width).map((line) => indentToCentre(line, width));

export const padRows = (lines: readonly string[], rows: number): string[] =>
  Array.from({ length: rows }, (_, row) => lines[row] ?? '');

export const chunks = <Item>(items: readonly Item[], size: number): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );

export type KeyHint = readonly [key: string, meaning: string];

/** As many as fit on one line, so put the ones that matter first. */
export function hintLine(hints: readonly KeyHint[], width: number): string {
  const gap = width < 60 ? '  ' : '    ';
  const line = hints
    .map(([key, meaning]) => `${paint('accent', key)} ${paint('faint', meaning)}`)
    .join(gap);
  return widthOf(line) > width && hints.length > 1
    ? hintLine(hints.slice(0, -1), width)
    : indentToCentre(line, width);
}
