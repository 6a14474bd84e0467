/** The board in words, for a screen reader. */

import { RULES } from '../engine/rules.js';
import { type Cell, type View, wordsOf } from '../engine/view.js';
import { capital } from '../languages/letters.js';
import { counted } from './plural.js';

// Screen readers skip most punctuation unless it is named.
const NAMES: Readonly<Record<string, string>> = {
  ' ': 'gap',
  '.': 'full stop',
  ',': 'comma',
  '!': 'exclamation mark',
  '?': 'question mark',
  '-': 'hyphen',
  "'": 'apostrophe',
  '’': 'apostrophe',
  '"': 'quote',
  ':': 'colon',
  ';': 'semicolon',
  '(': 'open bracket',
  ')': 'close bracket',
};

const speakCell = ({ text }: Cell, lang: string): string =>
  text === null ? 'blank' : (NAMES[text] ?? capital(text, lang));

export function speakBoard({ board, game, lang }: View): string {
  if (RULES[game].positional) {
    const spaces = board.map((cell, space) => `${space} ${speakCell(cell, lang)}`);
    return `${counted(board.length, 'space')}: ${spaces.join(', ')}.`;
  }
  const words = wordsOf(board).map((word) => word.flatMap((space) => board[space] ?? []));
  const spoken = words.map((word, index) => `Word ${index + 1}: ${speakWord(word, lang)}.`);
  return `${counted(words.length, 'word')}. ${spoken.join(' ')}`;
}

/** "3 blanks, O" is easier to hold in the head than "blank, blank, blank, O". */
function speakWord(word: readonly Cell[], lang: string): string {
  return word
    .map((cell) => speakCell(cell, lang))
    .join(', ')
    .replace(/blank(?:, blank)+/g, (run) => counted(run.split(',').length, 'blank'));
}
