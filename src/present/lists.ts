/** What is said about a user's own list. */
import { listed } from '../i18n/intl.js';
import { lineReasonText } from '../i18n/text/lineReason.js';
import { listText } from '../i18n/text/list.js';
import type { IgnoreReason, Line, Note, SkipReason } from '../words/list/types.js';

export const explainLine = ({ line, reason, text }: Line<SkipReason | IgnoreReason>): string =>
  listText.line({ line, text, reason: lineReasonText[reason]() });

export function explainNote(note: Note): string {
  switch (note.kind) {
    case 'windows-1252':
      return listText.windows1252();
    case 'clues-first':
      return listText.cluesFirst();
    case 'unused-columns':
      return listText.unusedColumns({ names: listed(note.names, 'and') });
    case 'unused-sheets':
      return listText.unusedSheets({ names: listed(note.names, 'or') });
  }
}
