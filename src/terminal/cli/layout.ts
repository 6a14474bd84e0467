/** A list's layout as flags, both ways. */
import { cleanText } from '../../engine/text.js';
import { listText } from '../../i18n/text/list.js';
import { usageText } from '../../i18n/text/usage.js';
import { questionOf } from '../../present/lists.js';
import { HEADINGS } from '../../words/list/separators.js';
import type { Doubt, Given } from '../../words/list/types.js';
import { wrongUsage } from '../io/failure.js';
import type { Options } from './options.js';

/** Separators that are hard to type. The first name of each is the one that is shown. */
const NAMED = new Map<string, string | null>([
  ['none', null],
  ['tab', '\t'],
  ['space', ' '],
  ['spaces', '  '],
  ['line', '\n'],
  ['heading', HEADINGS],
  ['\\t', '\t'],
  ['\\n', '\n'],
]);

const orNone = (value: number | 'none' | undefined) => (value === 'none' ? null : value);

export function layoutIn(options: Options): Given {
  const { encoding, sheet, separator, 'word-column': wordColumn } = options;
  const clueColumn = orNone(options['clue-column']);
  if (clueColumn && (wordColumn === 'all' || wordColumn === clueColumn))
    throw wrongUsage(usageText.sameColumn());
  return {
    encoding,
    sheet,
    separator: separator && NAMED.has(separator) ? NAMED.get(separator) : separator,
    header: orNone(options.header),
    wordColumn,
    clueColumn,
  };
}

/** In double quotes, which every shell takes. */
const quoted = (text: string): string =>
  /^[\w-]+$/.test(text) ? text : `"${text.replace(/["\\$`]/g, '\\$&')}"`;

export function flagsFor(layout: Given): string {
  const { encoding, sheet, separator, header, wordColumn, clueColumn } = layout;
  const flags = {
    encoding: encoding ?? undefined,
    sheet: sheet ? cleanText(sheet) : undefined,
    separator: [...NAMED].find(([, each]) => each === separator)?.[0] ?? separator,
    header,
    'word-column': wordColumn,
    'clue-column': clueColumn,
  };
  return Object.entries(flags)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `--${name} ${quoted(String(value ?? 'none'))}`)
    .join(' ');
}

/** The question, and the flag that settles it. */
export function explainDoubt(doubt: Doubt): string {
  const [question, flags] = [questionOf(doubt), flagsFor(doubt.instead)];
  if (flags) return listText.ifSo({ question, flags });
  return doubt.code === 'encoding'
    ? listText.ifEncoding({ question })
    : listText.ifNot({ question });
}
