import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { ListError, MAX_BYTES } from './types.js';

/** Small enough that one step of a zip bomb can't unpack to much more than the limit. */
const STEP = 2 ** 14;

/** The text of each XML part, by its path. */
export function unzipXml(bytes: Uint8Array): Map<string, string> {
  try {
    checkDeclaredSize(bytes);
    return inflateParts(bytes);
  } catch (error) {
    throw error instanceof ListError ? error : new ListError('damaged');
  }
}

function checkDeclaredSize(bytes: Uint8Array): void {
  let declared = 0;
  unzipSync(bytes, {
    filter: ({ originalSize }) => {
      declared += originalSize;
      return false;
    },
  });
  if (declared > MAX_BYTES) throw new ListError('too-big');
}

/** Counts as it goes, because the declared sizes may be false. */
function inflateParts(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let unpacked = 0;
  let failure: Error | null = null;
  const unzip = new Unzip((file) => {
    const decoder = new TextDecoder();
    const isXml = /\.(xml|rels)$/i.test(file.name);
    file.ondata = (error, chunk, final) => {
      failure ??= error;
      if (error) return;
      unpacked += chunk.length;
      if (isXml)
        parts.set(
          file.name,
          (parts.get(file.name) ?? '') + decoder.decode(chunk, { stream: !final }),
        );
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += STEP) {
    unzip.push(bytes.subarray(start, start + STEP), start + STEP >= bytes.length);
    if (unpacked > MAX_BYTES) throw new ListError('too-big');
    if (failure) throw failure;
  }
  return parts;
}
