/** The board in words, for a screen reader. */
import { RULES } from '../engine/rules.js';
import { type Cell, type View, wordsOf } from '../engine/view.js';
import { spokenText } from '../i18n/text/spoken.js';
import { capital } from '../languages/letters.js';

// Screen readers skip most punctuation unless it is named.
const NAMED = {
  ' ': 'gap',
  '.': 'fullStop',
  ',': 'comma',
  '!': 'exclamation',
  '?': 'question',
  '-': 'hyphen',
  "'": 'apostrophe',
  '’': 'apostrophe',
  '"': 'quote',
  ':': 'colon',
  ';': 'semicolon',
  '(': 'openBracket',
  ')': 'closeBracket',
} as const;

const isNamed = (text: string): text is keyof typeof NAMED => text in NAMED;

export function speakCell(text: string | null, lang: string): string {
  if (text === null) return spokenText.blanks({ count: 1 });
  return isNamed(text) ? spokenText[NAMED[text]]() : capital(text, lang);
}

const isUntouched = (cell?: Cell): boolean => cell?.text === null && !cell.letters?.some(Boolean);

export function speakSpace(cell: Cell, lang: string): string {
  if (cell.text !== null || isUntouched(cell)) return speakCell(cell.text, lang);
  const letters = cell.letters?.map((letter) => speakCell(letter, lang)).join(' ') ?? '';
  return spokenText.partly({ letters });
}

export function speakBoard({ board, game, lang }: View): string {
  if (RULES[game].positional) {
    const cells = board.map((cell, space) => `${space} ${speakSpace(cell, lang)}`).join(', ');
    return spokenText.spaces({ count: board.length, cells });
  }
  const words = wordsOf(board).map((word, index) => {
    const cells = speakWord(
      word.flatMap((space) => board[space] ?? []),
      lang,
    );
    return spokenText.word({ number: index + 1, cells });
  });
  return [spokenText.words({ count: words.length }), ...words].join(' ');
}

/** "3 blanks, O" is easier to hold in the head than "blank, blank, blank, O". */
function speakWord(word: readonly Cell[], lang: string): string {
  let run = 0;
  return word
    .flatMap((cell, index) => {
      run = isUntouched(cell) ? run + 1 : 0;
      if (run === 0) return speakSpace(cell, lang);
      return isUntouched(word[index + 1]) ? [] : spokenText.blanks({ count: run });
    })
    .join(', ');
}
