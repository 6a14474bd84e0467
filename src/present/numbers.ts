import { digitValue } from '../languages/letters.js';

/** NaN for anything but digits, so that `1e1`, `0x2` and `3 cats` are refused like any bad number. */
export function wholeNumber(text: string): number {
  const digits = text
    .trim()
    .normalize('NFKC')
    .replace(/[٠-٩۰-۹०-९๐-๙]/g, digitValue);
  return /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
}

export const wholeNumbers = (text: string): number[] =>
  text
    .split(/[\s,،、，]+/)
    .filter(Boolean)
    .map(wholeNumber);
