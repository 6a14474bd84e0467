/** `hangman/lists`. Everything here is a promise to other programs, so add sparingly. */
import { accept, type Result } from '../engine/result.js';
import type { Entry } from '../words/entry.js';
import { readList as read } from '../words/list/read.js';
import { ListError } from '../words/list/types.js';

export interface List {
  readonly entries: readonly Entry[];
  /** Lines that may have been meant for playing. */
  readonly skipped: readonly { line: number; reason: string; text: string }[];
}

/** Reads a file's bytes, or text, as `hangman words check` does. */
export async function readList(
  source: Uint8Array | string,
): Promise<Result<List, { readonly code: string }>> {
  const bytes = typeof source === 'string' ? new TextEncoder().encode(source) : source;
  try {
    const { entries, skipped } = await read(bytes, { hidesDigits: true });
    if (entries.length === 0) throw new ListError('no-words');
    return accept({ entries, skipped });
  } catch (error) {
    if (error instanceof ListError) return { ok: false, refusal: { code: error.fault } };
    throw error;
  }
}
