import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { ListError } from '../limits.js';
import type { Guess } from '../types.js';

/** Offered more than these, the detector misreads short lists. */
const LIKELY = [
  'ascii',
  'utf-8',
  'utf-8-sig',
  'utf-16',
  'utf-16-le',
  'utf-16-be',
  'utf-32',
  'windows-1252',
  'windows-1251',
  'windows-1253',
];

export function decode(bytes: Uint8Array, given?: string | null): Guess<string> & { text: string } {
  if (given && !iconv.encodingExists(given)) throw new ListError('unknown-encoding', given);
  const options = { includeEncodings: LIKELY, preferSuperset: false };
  // The detector names none for text with a control character, or that starts as `BMW` does.
  const detected = given ?? chardet.detect(bytes, options).encoding ?? 'utf-8';
  const value = detected.toLowerCase().replace(/^ascii$|^utf-8-sig$/, 'utf-8');
  const text = iconv.decode(bytes, value);
  const isSure = given || (value.startsWith('utf') && !text.includes('\ufffd'));
  return {
    text,
    value,
    doubt: isSure ? undefined : { code: 'encoding', text: value, instead: {} },
  };
}
