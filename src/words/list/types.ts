import type { Entry } from '../entry.js';

/** A line of text, a row of a table or a record. Blank ones are never made. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  /** An aside is a heading, a comment or prose. A stray looks like one, but stands among the entries. */
  readonly role?: 'aside' | 'stray' | 'header' | undefined;
}

/** What every format yields. A file that is not a workbook is one sheet with no name. */
export interface Sheet {
  readonly name?: string;
  readonly rows: readonly Row[];
  /** Whether its cells were typed as cells, so that no punctuation in them is a separator. */
  readonly isTable?: boolean;
  /** What the file says of its own layout. */
  readonly declared?: Given;
  /** Columns that the file says hold neither words nor clues. */
  readonly otherColumns?: readonly number[];
  /** Takes the markup out of a cell. */
  readonly plain?: ((cell: string) => string) | undefined;
}

/** How a grid is read. Rows and columns count from 1, and null means that there is none. */
export interface Layout {
  readonly encoding: string | null;
  readonly sheet: string | null;
  readonly separator: string | null;
  /** The line that names the columns. Nothing above it is played either. */
  readonly header: number | null;
  readonly wordColumn: number | 'all';
  readonly clueColumn: number | null;
}

/** The parts of a layout that are known. The rest is guessed. */
export type Given = { readonly [Part in keyof Layout]?: Layout[Part] | undefined };

export type DoubtCode =
  | 'encoding'
  | 'other-sheets'
  | 'split'
  | 'not-split'
  | 'groups'
  | 'headings'
  | 'left-out'
  | 'not-left-out'
  | 'word-column'
  | 'all-columns'
  | 'clue-column'
  | 'clue-gives-answer'
  | 'numbers-as-clues'
  | 'repeats'
  | 'odd-entry';

/** A guess that could have gone another way. */
export interface Doubt {
  readonly code: DoubtCode;
  readonly line?: number;
  /** The text that it is about. */
  readonly text: string;
  /** What gives the other reading. Empty if there is no single other one. */
  readonly instead: Given;
}

export interface Guess<Value> {
  readonly value: Value;
  readonly doubt?: Doubt | undefined;
}

export interface Line<Reason> {
  readonly line: number;
  readonly reason: Reason;
  readonly text: string;
}

export type SkipReason =
  'nothing-to-guess' | 'too-long' | 'clue-too-long' | 'no-word' | 'garbled' | 'maybe-title';

export type IgnoreReason = 'title' | 'header' | 'layout' | 'duplicate';

export interface Reading {
  readonly entries: Entry[];
  /** Lines that may have been meant for playing. */
  readonly skipped: Line<SkipReason>[];
  /** Lines that plainly were not. */
  readonly ignored: Line<IgnoreReason>[];
}

export interface List extends Reading {
  readonly layout: Layout;
  readonly doubts: readonly Doubt[];
  /** The grid, less the plain lines far down a long text, and the names of all the file's sheets. */
  readonly rows: readonly Row[];
  readonly sheets: readonly string[];
}
