import { cleanText } from '../../../engine/text.js';
import { explainNote, LIST_TEXT } from '../../../messages/lists.js';
import { USAGE_TEXT } from '../../../messages/usage.js';
import type { List } from '../../../words/list/types.js';
import { readListFile } from '../../files/list-file.js';
import { wrongUsage } from '../../io/failure.js';
import { print, warn } from '../../io/output.js';
import type { Options } from '../options.js';
import { entryLines, printAsJson } from './entries.js';

export async function run({ json }: Options, [action, path]: readonly string[]): Promise<void> {
  if (action !== 'check' || !path)
    throw wrongUsage(USAGE_TEXT.expected('hangman words check FILE'));
  const list = await readListFile(path, { hidesDigits: true });
  const notes = list.notes.map((note) => cleanText(explainNote(note)));
  if (json) {
    printAsJson(list.entries, list.skipped);
    notes.forEach(warn);
    return;
  }
  print([
    ...entryLines(list.entries),
    '',
    LIST_TEXT.read(list),
    ...section(LIST_TEXT.skippedHeading(list.skipped.length), list.skipped),
    ...section(LIST_TEXT.ignoredHeading, list.ignored),
    ...notes,
  ]);
}

const section = (heading: string, lines: List['skipped' | 'ignored']): string[] =>
  lines.length === 0
    ? []
    : [
        heading,
        ...lines.map(({ line, reason, text }) => `  ${LIST_TEXT.line(line, reason, text)}`),
      ];
