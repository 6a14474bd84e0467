/** Where every format's entries are cleaned, checked and kept once each. */
import { checkSecret, type Hiding } from '../../engine/secret.js';
import { cleanText } from '../../engine/text.js';
import { identityOf } from '../entry.js';
import {
  type IgnoreReason,
  type List,
  ListError,
  MAX_CLUE_LENGTH,
  MAX_ENTRIES,
  type Note,
  type Row,
  type SkipReason,
} from './types.js';

export interface Collector {
  readonly list: List;
  add(line: number, text: string, clue?: string): void;
  skip(row: Row, reason: SkipReason): void;
  ignore(row: Row, reason: IgnoreReason): void;
  note(note: Note): void;
}

const EXCERPT_LENGTH = 60;

function excerpt({ cells }: Row): string {
  const start = cells.slice(0, EXCERPT_LENGTH).map((cell) => cell.slice(0, 2 * EXCERPT_LENGTH));
  const text = cleanText(start.join(' '));
  return text.length > EXCERPT_LENGTH ? `${cleanText(text.slice(0, EXCERPT_LENGTH))}…` : text;
}

export function createCollector(hiding: Hiding): Collector {
  const list: List = { entries: [], skipped: [], ignored: [], notes: [] };
  const places = new Map<string, number>();

  const skip = (row: Row, reason: SkipReason): void => {
    list.skipped.push({ line: row.line, reason, text: excerpt(row) });
  };
  const ignore = (row: Row, reason: IgnoreReason): void => {
    list.ignored.push({ line: row.line, reason, text: excerpt(row) });
  };

  function add(line: number, rawText: string, rawClue = ''): void {
    const row = { line, cells: [rawText, rawClue] };
    const secret = checkSecret(rawText, hiding);
    if (rawText.trim() === '') skip(row, 'no-word');
    else if (rawText.includes('\ufffd')) skip(row, 'garbled');
    else if (!secret.ok)
      skip(row, secret.refusal.code === 'secret-too-long' ? 'too-long' : 'nothing-to-guess');
    else if (rawClue.length > MAX_CLUE_LENGTH) skip(row, 'clue-too-long');
    else keep(row, secret.value, rawClue && cleanText(rawClue));
  }

  function keep(row: Row, text: string, clue: string): void {
    const identity = identityOf(text);
    const place = places.get(identity);
    if (place === undefined) {
      if (list.entries.length === MAX_ENTRIES) throw new ListError('too-many');
      places.set(identity, list.entries.push(clue ? { text, clue } : { text }) - 1);
      return;
    }
    const first = list.entries[place];
    if (first && clue && !first.clue) list.entries[place] = { text: first.text, clue };
    ignore(row, 'duplicate');
  }

  return { list, add, skip, ignore, note: (note) => list.notes.push(note) };
}
