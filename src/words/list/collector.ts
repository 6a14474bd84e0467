/** Where every format's entries are cleaned, checked and kept once each. */
import type { Result } from '../../engine/result.js';
import { MAX_CLUE_LENGTH } from '../../engine/rules.js';
import { checkSecret, type Hiding } from '../../engine/secret.js';
import { cleanText, identityOf } from '../../engine/text.js';
import {
  type IgnoreReason,
  type List,
  ListError,
  MAX_ENTRIES,
  type Note,
  type Row,
  type SkipReason,
} from './types.js';

export interface Collector {
  finish(): List;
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

function faultIn(text: string, clue: string, secret: Result<string>): SkipReason | undefined {
  if (text.includes('\ufffd')) return 'garbled';
  if (secret.ok) return clue.length > MAX_CLUE_LENGTH ? 'clue-too-long' : undefined;
  if (secret.refusal.code === 'secret-too-long') return 'too-long';
  return text.trim() === '' ? 'no-word' : 'nothing-to-guess';
}

export function createCollector(hiding: Hiding): Collector {
  const list: List = { entries: [], skipped: [], ignored: [], notes: [] };
  const seen = new Set<string>();
  /** A repeat may bring the clue that the first mention lacked. */
  const laterClues = new Map<string, string>();

  const skip = (row: Row, reason: SkipReason): void => {
    list.skipped.push({ line: row.line, reason, text: excerpt(row) });
  };
  const ignore = (row: Row, reason: IgnoreReason): void => {
    list.ignored.push({ line: row.line, reason, text: excerpt(row) });
  };

  function add(line: number, rawText: string, rawClue = ''): void {
    const secret = checkSecret(rawText, hiding);
    const reason = faultIn(rawText, rawClue, secret);
    if (reason) skip({ line, cells: [rawText, rawClue] }, reason);
    else if (secret.ok) keep(line, secret.value, rawClue && cleanText(rawClue));
  }

  function keep(line: number, text: string, clue: string): void {
    const identity = identityOf(text);
    const { size } = seen;
    if (seen.add(identity).size === size) {
      if (clue && !laterClues.has(identity)) laterClues.set(identity, clue);
      ignore({ line, cells: [text, clue] }, 'duplicate');
    } else if (list.entries.push(clue ? { text, clue } : { text }) > MAX_ENTRIES)
      throw new ListError('too-many');
  }

  function finish(): List {
    for (const lines of [list.skipped, list.ignored]) lines.sort((a, b) => a.line - b.line);
    if (laterClues.size === 0) return list;
    const entries = list.entries.map(({ text, clue = laterClues.get(identityOf(text)) }) =>
      clue ? { text, clue } : { text },
    );
    return { ...list, entries };
  }

  return { finish, add, skip, ignore, note: (note) => list.notes.push(note) };
}
