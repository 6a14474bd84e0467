import stringWidth from 'fast-string-width';
import { wrapAnsi } from 'fast-wrap-ansi';
import { unicode } from '../../languages/unicode.js';

/**
 * The columns that a text takes. Terminals give one to each Indic vowel sign that stands beside its
 * letter and none to a direction mark, and the library counts both the other way.
 */
export function widthOf(text: string): number {
  if (!/[\u0900-\u0dff\u200c\u200e]/.test(text)) return stringWidth(text);
  const spacing = new RegExp(unicode`\p{Mc}`, 'gu');
  return stringWidth(text.replace(/[\u200c\u200e]/g, '').replace(spacing, '_'));
}

export const blanks = (count: number): string => ' '.repeat(Math.max(0, count));

export const padEnd = (text: string, width: number): string => text + blanks(width - widthOf(text));

export const padStart = (text: string, width: number): string =>
  blanks(width - widthOf(text)) + text;

/** The library takes some scripts to be narrower than they are, so it may have to be given less room. */
export function wrap(text: string, width: number, room = width): string[] {
  const lines = text === '' ? [] : wrapAnsi(text, Math.max(1, room), { hard: true }).split('\n');
  return room > 1 && lines.some((line) => widthOf(line) > width)
    ? wrap(text, width, room - 1)
    : lines;
}
