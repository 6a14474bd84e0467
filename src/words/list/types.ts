import type { Entry } from '../entry.js';

export const MAX_BYTES = 32 * 2 ** 20;
export const MAX_ENTRIES = 1_000_000;

/** A line of text, a row of a sheet or an entry of an XML file. Blank ones are never made. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Line<Reason> {
  readonly line: number;
  readonly reason: Reason;
  readonly text: string;
}

export type SkipReason =
  'nothing-to-guess' | 'too-long' | 'clue-too-long' | 'no-word' | 'garbled' | 'maybe-title';

export type IgnoreReason = 'title' | 'header' | 'layout' | 'duplicate';

/** A guess about the whole file that its owner may want to correct. */
export type Note =
  | { readonly kind: 'windows-1252' | 'clues-first' }
  | { readonly kind: 'unused-columns' | 'unused-sheets'; readonly names: readonly string[] };

export interface List {
  readonly entries: Entry[];
  /** Lines that may have been meant for playing. */
  readonly skipped: Line<SkipReason>[];
  /** Lines that plainly were not. */
  readonly ignored: Line<IgnoreReason>[];
  readonly notes: Note[];
}

export type Fault =
  | 'no-words'
  | 'too-big'
  | 'too-many'
  | 'binary'
  | 'unknown-encoding'
  | 'damaged'
  | 'old-office'
  | 'other-archive'
  | 'document';

/** The file can't be used at all. */
export class ListError extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault);
    this.fault = fault;
  }
}

/** Titles and headers are not entries, so a few more rows than entries are let through. */
export function checkRowCount(count: number): void {
  if (count > MAX_ENTRIES + 100) throw new ListError('too-many');
}
