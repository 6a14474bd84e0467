/** Prints entries, from a user's file or from a pack, in one form. */
import { lineReasonText } from '../../../i18n/text/lineReason.js';
import type { Entry } from '../../../words/entry.js';
import type { List } from '../../../words/list/types.js';
import { padEnd, widthOf } from '../../draw/width.js';
import { print } from '../../io/output.js';

const WIDEST_PADDING = 28;

export function printAsJson(
  entries: readonly Pick<Entry, 'text' | 'clue'>[],
  skipped: List['skipped'] = [],
  more: object = {},
): void {
  print([
    JSON.stringify({
      entries,
      skipped: skipped.map(({ line, reason }) => ({ line, reason: lineReasonText[reason]() })),
      ...more,
    }),
  ]);
}

export function entryLines(entries: readonly Entry[]): string[] {
  const widest = entries.reduce((most, { text }) => Math.max(most, widthOf(text)), 0);
  const width = Math.min(widest, WIDEST_PADDING);
  return entries.map(({ text, clue }) =>
    clue ? `  ${padEnd(text, width)}  | ${clue}` : `  ${text}`,
  );
}
