/** What is said about a user's own list. */
import { MAX_CLUE_LENGTH, MAX_SECRET_LENGTH } from '../engine/rules.js';
import type { Fault, IgnoreReason, List, Note, SkipReason } from '../words/list/types.js';
import { counted, listed } from './plural.js';

const SAVE_AS = 'Save it as plain text, CSV or xlsx';

export const LIST_FAULTS: Readonly<Record<Fault, string>> = {
  'no-words': 'it holds no words',
  'too-big': 'it is larger than the limit of 32 MB (unpacked, for xlsx)',
  'too-many': 'it has more than the limit of 1,000,000 entries',
  binary: `it is a binary file, not a list. ${SAVE_AS}`,
  'unknown-encoding': 'its text is not UTF-8, UTF-16 or Windows-1252. Save it as UTF-8',
  damaged: 'it is damaged or cut short',
  'old-office': `it is an old Office file, or has a password. ${SAVE_AS}`,
  'other-archive': `it is a document or an archive, not an xlsx workbook. ${SAVE_AS}`,
  document: `it is PDF, RTF, HTML, XML or JSON, not a list. ${SAVE_AS}`,
};

export const LINE_REASONS: Readonly<Record<SkipReason | IgnoreReason, string>> = {
  'nothing-to-guess': 'it has nothing to guess',
  'too-long': `it is longer than ${MAX_SECRET_LENGTH} characters`,
  'clue-too-long': `its clue is longer than ${MAX_CLUE_LENGTH} characters`,
  'no-word': 'it has no word',
  garbled: 'it has a character or a cell that could not be read',
  'maybe-title': 'it looks like a title; to play it, move it further down',
  title: 'a title',
  header: 'the names of the columns',
  layout: 'layout',
  duplicate: 'a repeat',
};

export function explainNote(note: Note): string {
  switch (note.kind) {
    case 'windows-1252':
      return 'The file was read as Windows-1252. If accents look wrong, save it as UTF-8.';
    case 'clues-first':
      return 'The first column was read as the clues. If that is wrong, name the columns Word and Clue.';
    case 'unused-columns':
      return `Column ${listed(note.names, 'and')} went unused. To choose, name the columns Word and Clue.`;
    case 'unused-sheets':
      return `Only one sheet was read, and not ${listed(note.names, 'or')}.`;
  }
}

const LINES_NAMED = 5;

export const LIST_TEXT = {
  read: ({ entries }: List) =>
    `Read ${counted(entries.length, 'entry', 'entries')}, ${entries.filter(({ clue }) => clue).length} with a clue.`,
  skippedHeading: (count: number) => `Skipped ${counted(count, 'line')}:`,
  ignoredHeading: 'Also left out:',
  line: (line: number, reason: SkipReason | IgnoreReason, text: string) =>
    `Line ${line}, "${text}": ${LINE_REASONS[reason]}`,
  skippedInGame: ({ skipped }: List, path: string) => {
    const lines = skipped.slice(0, LINES_NAMED).map(({ line }) => line);
    const more = skipped.length > LINES_NAMED ? ' and more' : '';
    return `Skipped ${counted(skipped.length, 'line')} of ${path} (line ${lines.join(', ')}${more}). "hangman words check" says why.`;
  },
};
