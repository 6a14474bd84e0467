/** Users' text: making it safe to show, and splitting it as a reader would. */
import { unicode } from '../languages/unicode.js';

const ESCAPE_SEQUENCES =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
  /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b[\]PX^_][^\x07\x1b\x9c]*(?:\x07|\x1b\\|\x9c)|\x1b(?:O.|[ -/]*[0-~])/g;

// Joiners, variation selectors and flag tags are invisible too, but scripts and emoji need them.
const invisible = (): RegExp =>
  unicode`(?![\u200c\u200d\ufe00-\ufe0f\u{e0020}-\u{e007f}])[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}]`;

// Text copied from a PDF often has "ﬁ" where its author typed two letters.
const PRINTERS_LIGATURES = /[\ufb00-\ufb06]/g;

// Visible Latin and Cyrillic in composed form, with single spaces.
const ALREADY_CLEAN = /^[!-~¡-¬®-ɏЀ-ҁ’]+(?: [!-~¡-¬®-ɏЀ-ҁ’]+)*$/;
const ONE_UNIT_A_CHARACTER = /^[ -\u02ff\u0370-\u0482\u2010-\u2027]*$/;

/** One line in composed form, with single spaces and nothing that a terminal would obey. */
export function cleanText(text: string): string {
  if (ALREADY_CLEAN.test(text)) return text;
  return text
    .replace(ESCAPE_SEQUENCES, '')
    .replace(/[^\S\ufeff]/g, ' ')
    .split(invisible())
    .join('')
    .replace(PRINTERS_LIGATURES, (ligature) => ligature.normalize('NFKC'))
    .replace(/ +/g, ' ')
    .trim()
    .normalize('NFC');
}

let segmenter: Intl.Segmenter | undefined;

export function graphemes(text: string): string[] {
  // The first segmenter costs half as much as starting Node, and most text needs none.
  if (ONE_UNIT_A_CHARACTER.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter('en');
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Equal for words or names that a player would call the same. */
export const identityOf = (text: string): string =>
  (text.includes('’') ? text.replaceAll('’', "'") : text).toLowerCase();
