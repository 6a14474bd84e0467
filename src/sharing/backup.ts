/** All that a browser holds, as one file of JSON. docs/formats.md has the format. */
import * as v from 'valibot';
import { fnv1a } from '../learning/hash.js';

const KIND = 'hangman-backup';
const VERSION = 1;

export const MAX_BACKUP_BYTES = 100_000_000;

export interface Holdings {
  readonly values: readonly (readonly [key: string, value: unknown])[];
  readonly rounds: readonly unknown[];
}

export type BackupFault = 'not-a-backup' | 'newer' | 'cut-off' | 'changed';

const HeadSchema = v.object({ kind: v.literal(KIND), version: v.number() });

const BackupSchema = v.object({
  checksum: v.number(),
  values: v.array(v.tuple([v.string(), v.unknown()])),
  rounds: v.array(v.unknown()),
});

/** JSON would turn a value that is unset into null, so its key stands alone. */
const bodyOf = ({ values, rounds }: Holdings) => ({
  values: values.map(([key, value]) => (value === undefined ? [key] : [key, value])),
  rounds,
});

/** Of the content and not the bytes, so that a change of layout or line endings does no harm. */
const checksumOf = (holdings: Holdings): number => fnv1a([JSON.stringify(bodyOf(holdings))]);

export const writeBackup = (holdings: Holdings, date: string): string =>
  JSON.stringify({
    kind: KIND,
    version: VERSION,
    date,
    checksum: checksumOf(holdings),
    ...bodyOf(holdings),
  });

export function readBackup(text: string): Holdings | BackupFault {
  if (!text.slice(0, 200).includes(KIND)) return 'not-a-backup';
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) return 'cut-off';
  if (!v.is(HeadSchema, json.output)) return 'not-a-backup';
  if (json.output.version > VERSION) return 'newer';
  const backup = v.safeParse(BackupSchema, json.output, { abortEarly: true });
  return backup.success && backup.output.checksum === checksumOf(backup.output)
    ? backup.output
    : 'changed';
}
