import { graphemes } from '../engine/text.js';
import { kindOf } from '../languages/letters.js';

/** A clue of one character is a picture, and so is an emoji that stands before the words. */
export function partsOfClue(clue: string): { picture: string; words: string } {
  const [first = '', ...rest] = clue.split(' ');
  const isPicture =
    graphemes(first).length === 1 &&
    (rest.length === 0 || (/[^ -~]/.test(first) && kindOf(first) === 'symbol'));
  return isPicture ? { picture: first, words: rest.join(' ') } : { picture: '', words: clue };
}
