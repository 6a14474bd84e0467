import { Unzlib } from 'fflate';
import { ListError, MAX_BYTES } from '../limits.js';

/** Small enough that one step can't unpack to much more than the limit. */
const STEP = 2 ** 14;
const LONGEST_DICTIONARY = 1000;

/** The PDF library unpacks with no limit, so the packed streams are measured first. Pictures are never unpacked. */
export function checkUnpackedSize(bytes: Uint8Array): void {
  // One character for each byte.
  const file = new TextDecoder('latin1').decode(bytes);
  let unpacked = 0;
  for (let at = file.indexOf('stream'); at >= 0; ) {
    const start = file.indexOf('\n', at) + 1;
    const end = file.indexOf('endstream', start);
    if (start === 0 || end < 0) return;
    const dictionary =
      file
        .slice(Math.max(0, at - LONGEST_DICTIONARY), at)
        .split('obj')
        .at(-1) ?? '';
    if (dictionary.includes('/FlateDecode') && !/\/Subtype\s*\/Image/.test(dictionary)) {
      const stream = new Unzlib((chunk) => {
        unpacked += chunk.length;
      });
      try {
        for (let from = start; from < end && unpacked <= MAX_BYTES; from += STEP)
          stream.push(bytes.subarray(from, Math.min(from + STEP, end)));
      } catch {
        // The library will say whether it is locked or damaged.
      }
      if (unpacked > MAX_BYTES) throw new ListError('too-big');
    }
    at = file.indexOf('stream', end + 'endstream'.length);
  }
}
