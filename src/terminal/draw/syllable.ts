import type { Cell } from '../../engine/view.js';
import { capital } from '../../languages/letters.js';

/** A blank, or in brackets a syllable of which some letters are found, such as `(ㅅ_)`. */
export const blankOf = ({ letters }: Cell, blank: string, inner = blank): string =>
  letters?.some(Boolean)
    ? `(${letters.map((letter) => (letter ? capital(letter, 'en') : inner)).join('')})`
    : blank;
