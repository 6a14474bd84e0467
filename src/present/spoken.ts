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

export function speakBoard({ board, game, lang }: View): string {
  if (RULES[game].positional) {
    const cells = board.map(({ text }, space) => `${space} ${speakCell(text, lang)}`).join(', ');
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
    .flatMap(({ text }, index) => {
      run = text === null ? run + 1 : 0;
      if (text !== null) return speakCell(text, lang);
      return word[index + 1]?.text === null ? [] : spokenText.blanks({ count: run });
    })
    .join(', ');
}
