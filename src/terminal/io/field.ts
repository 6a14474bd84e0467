/** A line that is being typed, in the full screen or in line mode on a terminal. */

import { MAX_INPUT_UNITS } from '../../engine/rules.js';
import { cleanText, graphemes } from '../../engine/text.js';
import { widthOf } from '../draw/width.js';
import type { KeyPress } from './keys.js';

export interface Field {
  readonly text: string;
  readonly peeking: boolean;
}

export const EMPTY_FIELD: Field = { text: '', peeking: false };

export function edit(field: Field, key: KeyPress): Field {
  switch (key.name) {
    case 'text': {
      // Joiners and single blanks matter in the middle of a text, though not by themselves.
      const added = key.text === ' ' ? ' ' : cleanText(`|${key.text}|`).slice(1, -1);
      // One unit over the limit is kept, so that the engine refuses the text and nothing is cut.
      return { ...field, text: (field.text + added).slice(0, MAX_INPUT_UNITS + 1) };
    }
    case 'backspace':
      return { ...field, text: graphemes(field.text).slice(0, -1).join('') };
    case 'clear':
      return { ...field, text: '' };
    case 'tab':
      return { ...field, peeking: !field.peeking };
    default:
      return field;
  }
}

/** The end of the text, on one line: a secret that wrapped could scroll out of our reach. */
export function showField({ text, peeking }: Field, masked: boolean, width: number): string {
  const characters = graphemes(text).slice(-width);
  const shown = masked && !peeking ? characters.fill('*') : characters;
  while (shown.length > 0 && widthOf(shown.join('')) > width) shown.shift();
  return shown.join('');
}
