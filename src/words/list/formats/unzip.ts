import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { ListError, MAX_BYTES } from '../limits.js';
import type { Parts } from './parts.js';

/** Small enough that one step of a zip bomb can't unpack to much more than the limit. */
const STEP = 2 ** 14;

export function unzip(bytes: Uint8Array): Parts {
  try {
    checkDeclaredSize(bytes);
    return inflateParts(bytes);
  } catch (error) {
    throw error instanceof ListError ? error : new ListError('damaged');
  }
}

const isXml = (name: string): boolean => /\.(xml|rels)$/i.test(name);

function checkDeclaredSize(bytes: Uint8Array): void {
  let declared = 0;
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (isXml(name)) declared += originalSize;
      return false;
    },
  });
  if (declared > MAX_BYTES) throw new ListError('too-big');
}

/** Counts as it goes, because the declared sizes may be false. Pictures are left packed. */
function inflateParts(bytes: Uint8Array): Parts {
  const parts = new Map<string, string>();
  let unpacked = 0;
  let failure: Error | null = null;
  const reader = new Unzip((file) => {
    const path = file.name.toLowerCase().replaceAll('\\', '/');
    parts.set(path, '');
    if (!isXml(path)) return;
    const decoder = new TextDecoder();
    file.ondata = (error, chunk, final) => {
      failure ??= error;
      if (error) return;
      unpacked += chunk.length;
      parts.set(path, parts.get(path) + decoder.decode(chunk, { stream: !final }));
    };
    file.start();
  });
  reader.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += STEP) {
    reader.push(bytes.subarray(start, start + STEP), start + STEP >= bytes.length);
    if (unpacked > MAX_BYTES) throw new ListError('too-big');
    if (failure) throw failure;
  }
  return parts;
}
