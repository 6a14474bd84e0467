/** Reads a word list from a file's bytes, whatever its name. docs/lists.md gives the forms. */
import type { Hiding } from '../../engine/secret.js';
import { createCollector } from './collector.js';
import { decode } from './decode.js';
import { readText } from './text.js';
import { type Fault, type List, ListError, MAX_BYTES } from './types.js';

const FOREIGN_FORMATS: readonly (readonly [start: string, fault: Fault])[] = [
  ['\xd0\xcf\x11\xe0', 'old-office'],
  ['%PDF', 'document'],
  ['{\\rtf', 'document'],
  ['\x89PNG', 'binary'],
  ['\xff\xd8\xff', 'binary'],
  ['\x1f\x8b', 'binary'],
];

/** Throws a `ListError` for a file that can't be read. A list with no entries is returned. */
export async function readList(bytes: Uint8Array, hiding: Hiding): Promise<List> {
  if (bytes.length > MAX_BYTES) throw new ListError('too-big');
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const foreign = FOREIGN_FORMATS.find(([signature]) => start.startsWith(signature));
  if (foreign) throw new ListError(foreign[1]);

  const collector = createCollector(hiding);
  if (start.startsWith('PK\x03\x04')) (await import('./xlsx.js')).readXlsx(bytes, collector);
  else {
    const { text, isWindows1252 } = decode(bytes);
    if (isWindows1252) collector.note({ kind: 'windows-1252' });
    const opening = text.slice(0, 4096).trimStart();
    if (opening.startsWith('<') && opening.includes('<kvtml'))
      (await import('./kvtml.js')).readKvtml(text, collector);
    else if (/^(?:<\?xml|<!doctype|<html|\{\s*"|\[\s*["{])/i.test(opening))
      throw new ListError('document');
    else readText(text, collector);
  }
  return collector.finish();
}
