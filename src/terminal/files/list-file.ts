import { closeSync, openSync, readSync } from 'node:fs';
import type { Hiding } from '../../engine/secret.js';
import { listText } from '../../i18n/text/list.js';
import { listFaultText } from '../../i18n/text/listFault.js';
import { explainLine, explainNote } from '../../present/lists.js';
import type { Entry } from '../../words/entry.js';
import { readList } from '../../words/list/read.js';
import { type List, ListError, MAX_BYTES } from '../../words/list/types.js';
import { whenReady } from '../io/descriptors.js';
import { errorCode, unreadable, unusable } from '../io/failure.js';

const SKIPS_EXPLAINED = 3;
const SKIPS_NUMBERED = 5;

export async function readListFile(path: string, hiding: Hiding): Promise<List> {
  let bytes: Uint8Array;
  try {
    bytes = readAtMost(path, MAX_BYTES + 1);
  } catch (error) {
    throw unreadable(path, errorCode(error));
  }
  const list = await readList(bytes, hiding).catch((error: unknown) => {
    throw error instanceof ListError ? unusable(path, listFaultText[error.fault]()) : error;
  });
  if (list.entries.length > 0) return list;
  const skips = list.skipped.slice(0, SKIPS_EXPLAINED).map(explainLine);
  throw unusable(path, [listFaultText['no-words'](), ...skips].join('. '));
}

const skippedNotice = ({ skipped }: List, path: string): string =>
  listText.skippedInGame({
    path,
    count: skipped.length,
    lines: skipped
      .slice(0, SKIPS_NUMBERED)
      .map(({ line }) => line)
      .join(', '),
    hasMore: skipped.length > SKIPS_NUMBERED,
  });

/** The entries, after telling the player of anything that was passed over. */
export async function entriesIn(
  path: string,
  hiding: Hiding,
  notify: (message: string) => void,
): Promise<Entry[]> {
  const list = await readListFile(path, hiding);
  const skipped = list.skipped.length > 0 ? [skippedNotice(list, path)] : [];
  // Windows-1252 is what Excel saves, and would be a notice before every game.
  const notes = list.notes.filter(({ kind }) => kind !== 'windows-1252').map(explainNote);
  if (skipped.length + notes.length > 0) notify([...skipped, ...notes].join(' '));
  return list.entries;
}

/** The size on disk isn't asked for, because a pipe or a device has none. */
function readAtMost(path: string, limit: number): Uint8Array {
  const file = openSync(path, 'r');
  try {
    // The system gives memory only to the part that is used.
    const buffer = Buffer.allocUnsafeSlow(limit);
    let size = 0;
    for (let read = 1; read > 0 && size < limit; size += read) {
      read = whenReady(() => readSync(file, buffer, size, limit - size, null));
    }
    return buffer.subarray(0, size);
  } finally {
    closeSync(file);
  }
}
