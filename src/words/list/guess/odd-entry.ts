/** The last check: whatever the layout, an entry that doesn't look like a word is questioned. */
import { excerpt, shareOf, wordCount } from '../rows.js';
import type { Doubt, Reading, Row } from '../types.js';

/** Markup, an address, a separator or a clue left in, or UTF-8 that was read as Latin-1. */
const MACHINE_TEXT =
  /[=|<>{}\\]|__|\*\*|:\/\/|[a-z][,;:][a-z]|\w \(\w+(?: \w+){2,}\)$|[ÃÐÑ][\u00a0-\u00bf]|â€/;
const SAMPLE_SIZE = 500;
/** A longer list is a dictionary, which nobody has typed or will proofread. */
const MOST_CHECKED = 20_000;
const PROSE_WORDS = 7;
const LONGEST_PHRASE = 100;

export function oddEntry({ entries, ignored }: Reading, rows: readonly Row[]): Doubt | undefined {
  // A label, such as `Meaning:` under each word, comes again and again.
  const repeats = ignored.filter(({ reason }) => reason === 'duplicate');
  const [repeat] = repeats;
  if (repeat && repeats.length > 3 && repeats.length > entries.length / 2)
    return { code: 'repeats', line: repeat.line, text: repeat.text, instead: {} };

  const sample = entries.slice(0, SAMPLE_SIZE);
  const areWords = sample.length > 3 && shareOf(sample, ({ text }) => wordCount(text) <= 2) >= 0.8;
  const isProse = (text: string): boolean =>
    (text.length > LONGEST_PHRASE && entries.length > 1) ||
    (areWords && text.length > 4 * PROSE_WORDS && wordCount(text) >= PROSE_WORDS);
  const odd = entries
    .slice(0, MOST_CHECKED)
    .find(({ text }) => MACHINE_TEXT.test(text) || isProse(text));
  if (!odd) return undefined;
  const start = odd.text.slice(0, 20);
  const line = rows.find(({ cells }) => cells.some((cell) => cell.includes(start)))?.line;
  return { code: 'odd-entry', ...(line && { line }), text: excerpt([odd.text]), instead: {} };
}
