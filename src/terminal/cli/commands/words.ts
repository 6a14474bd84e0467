import { cleanText } from '../../../engine/text.js';
import { listText } from '../../../i18n/text/list.js';
import { usageText } from '../../../i18n/text/usage.js';
import { explainLine, explainNote } from '../../../present/lists.js';
import type { List } from '../../../words/list/types.js';
import { readListFile } from '../../files/list-file.js';
import { wrongUsage } from '../../io/failure.js';
import { print, warn } from '../../io/output.js';
import type { Options } from '../options.js';
import { entryLines, printAsJson } from './entries.js';

export async function run({ json }: Options, [action, path]: readonly string[]): Promise<void> {
  if (action !== 'check' || !path)
    throw wrongUsage(usageText.expected({ form: 'hangman words check FILE' }));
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
    listText.read({
      entries: list.entries.length,
      clues: list.entries.filter(({ clue }) => clue).length,
    }),
    ...section(listText.skipped({ lines: list.skipped.length }), list.skipped),
    ...section(listText.ignored(), list.ignored),
    ...notes,
  ]);
}

const section = (heading: string, lines: List['skipped' | 'ignored']): string[] =>
  lines.length === 0 ? [] : [heading, ...lines.map((line) => `  ${explainLine(line)}`)];
