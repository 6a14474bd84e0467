/** Where entries are cleaned, checked and kept once each. */
import type { Result } from '../../engine/result.js';
import { MAX_CLUE_LENGTH } from '../../engine/rules.js';
import { checkSecret, type Hiding } from '../../engine/secret.js';
import { cleanText, identityOf } from '../../engine/text.js';
import { ListError, MAX_ENTRIES } from './limits.js';
import { lineOf } from './rows.js';
import type { IgnoreReason, Reading, Row, SkipReason } from './types.js';

export interface Collector {
  finish(): Reading;
  add(line: number, text: string, clue?: string): void;
  skip(row: Row, reason: SkipReason): void;
  ignore(row: Row, reason: IgnoreReason): void;
}

/** Entries that need no cleaning or checking, in order, with their lines. */
export interface PlainLines {
  readonly lines: number[];
  readonly texts: string[];
  readonly clues: string[];
}

function faultIn(text: string, clue: string, secret: Result<string>): SkipReason | undefined {
  if (text.includes('\ufffd')) return 'garbled';
  if (secret.ok) return clue.length > MAX_CLUE_LENGTH ? 'clue-too-long' : undefined;
  if (secret.refusal.code === 'secret-too-long') return 'too-long';
  return text.trim() === '' ? 'no-word' : 'nothing-to-guess';
}

/** `left` has the lines that were left out before. */
export function createCollector(
  hiding: Hiding,
  left: Omit<Reading, 'entries'>,
  plain: PlainLines,
): Collector {
  const list: Reading = { ...left, entries: [] };
  const places = new Map<string, number>();
  let plainKept = 0;

  function keepPlainBefore(line: number): void {
    for (; (plain.lines[plainKept] ?? Infinity) < line; plainKept++)
      keep(plain.lines[plainKept] ?? 0, plain.texts[plainKept] ?? '', plain.clues[plainKept] ?? '');
  }

  const skip = (row: Row, reason: SkipReason): void => {
    list.skipped.push(lineOf(row, reason));
  };
  const ignore = (row: Row, reason: IgnoreReason): void => {
    list.ignored.push(lineOf(row, reason));
  };

  function add(line: number, rawText: string, rawClue = ''): void {
    keepPlainBefore(line);
    const secret = checkSecret(rawText, hiding);
    const reason = faultIn(rawText, rawClue, secret);
    if (reason) skip({ line, cells: [rawText, rawClue] }, reason);
    else if (secret.ok) keep(line, secret.value, rawClue && cleanText(rawClue));
  }

  function keep(line: number, text: string, clue: string): void {
    const identity = identityOf(text);
    const place = places.get(identity);
    if (place === undefined) {
      places.set(identity, list.entries.length);
      if (list.entries.push(clue ? { text, clue } : { text }) > MAX_ENTRIES)
        throw new ListError('too-many');
    } else {
      const first = list.entries[place];
      // A repeat may bring the clue that the first mention lacked.
      if (first && clue && !first.clue) list.entries[place] = { text: first.text, clue };
      ignore({ line, cells: [text, clue] }, 'duplicate');
    }
  }

  function finish(): Reading {
    keepPlainBefore(Infinity);
    for (const lines of [list.skipped, list.ignored]) lines.sort((a, b) => a.line - b.line);
    return list;
  }

  return { finish, add, skip, ignore };
}
