import { listText } from '../../../i18n/text/list.js';
import { usageText } from '../../../i18n/text/usage.js';
import { explainLine } from '../../../present/lists.js';
import { readListFile } from '../../files/list-file.js';
import { wrongUsage } from '../../io/failure.js';
import { print } from '../../io/output.js';
import { explainDoubt, flagsFor } from '../layout.js';
import type { Options } from '../options.js';
import { entryLines, printAsJson } from './entries.js';

export async function run(options: Options, [action, path]: readonly string[]): Promise<void> {
  if (action !== 'check' || !path)
    throw wrongUsage(usageText.expected({ form: 'hangman words check FILE' }));
  const list = await readListFile(path, { hidesDigits: true }, options);
  const { layout } = list;
  const doubts = list.doubts.map((doubt) => ({
    code: doubt.code,
    message: explainDoubt(doubt),
    line: doubt.line,
  }));
  if (options.json) return printAsJson(list.entries, list.skipped, { doubts, layout });
  print([
    ...entryLines(list.entries),
    '',
    listText.read({
      entries: list.entries.length,
      clues: list.entries.filter(({ clue }) => clue).length,
    }),
    listText.layout({ flags: flagsFor(layout) }),
    ...section(listText.skipped({ lines: list.skipped.length }), list.skipped.map(explainLine)),
    ...section(listText.ignored(), list.ignored.map(explainLine)),
    ...section(
      listText.doubts(),
      doubts.map(({ message }) => message),
    ),
  ]);
}

const section = (heading: string, lines: readonly string[]): string[] =>
  lines.length === 0 ? [] : [heading, ...lines.map((line) => `  ${line}`)];
