/** Office's and OpenDocument's files, which are XML in a zip. */
import { ListError } from '../limits.js';
import type { Sheet } from '../types.js';
import { DOCX, OPEN_DOCUMENT, readDocument } from './document.js';
import { type Parts, partAt, relationsOf } from './parts.js';
import { unzip } from './unzip.js';

export async function readArchive(bytes: Uint8Array): Promise<Sheet[]> {
  const parts = unzip(bytes);
  if (parts.has('content.xml') || parts.has('encrypted-package')) return readOpenDocument(parts);
  // A package names its main part, but some programs leave that out and use the usual place.
  const main =
    relationsOf(parts, '').find(({ type }) => type === 'officeDocument')?.path ??
    ['xl/workbook.xml', 'word/document.xml'].find((path) => parts.has(path));
  const root =
    main && /<(?:\w+:)?(workbook|document)[\s>]/.exec(partAt(parts, main).slice(0, 2000))?.[1];
  if (main && root === 'workbook') return (await import('./xlsx.js')).readXlsx(parts, main);
  if (main && root === 'document') return readDocument(partAt(parts, main), DOCX, false);
  const names = [...parts.keys()];
  if (names.some((name) => name.endsWith('.iwa'))) throw new ListError('apple');
  if (names.some((name) => name.startsWith('collection.anki'))) throw new ListError('anki-deck');
  throw new ListError(main ? 'other-document' : 'other-archive');
}

function readOpenDocument(parts: Parts): Sheet[] {
  if (parts.get('meta-inf/manifest.xml')?.includes('encryption-data'))
    throw new ListError('locked');
  const content = partAt(parts, 'content.xml');
  const kind = /<office:(text|spreadsheet)[\s>]/.exec(content)?.[1];
  if (!kind) throw new ListError('other-document');
  return readDocument(content, OPEN_DOCUMENT, kind === 'spreadsheet');
}
