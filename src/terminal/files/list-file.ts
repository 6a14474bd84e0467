import { closeSync, openSync, readSync } from 'node:fs';
import { RULES } from '../../engine/rules.js';
import type { Hiding } from '../../engine/secret.js';
import { listText } from '../../i18n/text/list.js';
import { listFaultText } from '../../i18n/text/listFault.js';
import { explainFault, explainLine } from '../../present/lists.js';
import type { Entry } from '../../words/entry.js';
import { type Fault, ListError, MAX_BYTES } from '../../words/list/limits.js';
import { readList } from '../../words/list/read.js';
import type { List } from '../../words/list/types.js';
import { explainDoubt, layoutIn } from '../cli/layout.js';
import type { Options } from '../cli/options.js';
import { whenReady } from '../io/descriptors.js';
import { errorCode, unreadable, unusable, wrongUsage } from '../io/failure.js';
import { warn } from '../io/output.js';

const SKIPS_EXPLAINED = 3;
const SKIPS_NUMBERED = 5;
const FAULTS_OF_FLAGS: readonly Fault[] = ['unknown-encoding', 'no-sheet', 'no-row', 'no-column'];

export async function readListFile(path: string, hiding: Hiding, options: Options): Promise<List> {
  const given = layoutIn(options);
  let bytes: Uint8Array;
  try {
    bytes = readAtMost(path, MAX_BYTES + 1);
  } catch (error) {
    throw unreadable(path, errorCode(error));
  }
  const list = await readList(bytes, hiding, given).catch((error: unknown) => {
    if (!(error instanceof ListError)) throw error;
    const failure = unusable(path, explainFault(error));
    throw FAULTS_OF_FLAGS.includes(error.fault) ? wrongUsage(failure.message) : failure;
  });
  if (list.entries.length > 0) return list;
  const skips = list.skipped.slice(0, SKIPS_EXPLAINED).map(explainLine);
  throw unusable(
    path,
    [listFaultText['no-words'](), ...skips, ...list.doubts.map(explainDoubt)].join('. '),
  );
}

const skippedNotice = (skipped: List['skipped'], path: string): string =>
  listText.skippedInGame({
    path,
    count: skipped.length,
    lines: skipped
      .slice(0, SKIPS_NUMBERED)
      .map(({ line }) => line)
      .join(', '),
    hasMore: skipped.length > SKIPS_NUMBERED,
  });

/** The entries, after telling the player of the lines that were skipped and of any doubts. */
export async function entriesIn(
  path: string,
  hiding: Hiding,
  options: Options,
  notify: (message: string) => void,
): Promise<Entry[]> {
  const { entries, skipped, doubts } = await readListFile(path, hiding, options);
  if (skipped.length > 0) notify(skippedNotice(skipped, path));
  for (const doubt of doubts) notify(explainDoubt(doubt));
  return entries;
}

/** For a command that is not a game, whose output may be read by a program. */
export const textsIn = async (path: string, options: Options): Promise<string[]> =>
  (await entriesIn(path, RULES.duel, options, warn)).map(({ text }) => text);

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
