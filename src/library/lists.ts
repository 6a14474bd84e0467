/** `hangman/lists`. Everything here is a promise to other programs, so add sparingly. */
import { accept, type Result } from '../engine/result.js';
import type { Entry } from '../words/entry.js';
import { ListError } from '../words/list/limits.js';
import { readList as read } from '../words/list/read.js';

export interface List {
  readonly entries: readonly Entry[];
  /** Lines that may have been meant for playing. */
  readonly skipped: readonly { line: number; reason: string; text: string }[];
  /** Guesses that could have gone another way. */
  readonly doubts: readonly { code: string; line?: number; text: string }[];
}

/** Reads a file's bytes, or text, as `hangman words check` does. */
export async function readList(
  source: Uint8Array | string,
): Promise<Result<List, { readonly code: string }>> {
  try {
    const { entries, skipped, doubts } = await read(source, { hidesDigits: true });
    if (entries.length === 0) throw new ListError('no-words');
    return accept({ entries, skipped, doubts: doubts.map(({ instead, ...doubt }) => doubt) });
  } catch (error) {
    if (error instanceof ListError) return { ok: false, refusal: { code: error.fault } };
    throw error;
  }
}
