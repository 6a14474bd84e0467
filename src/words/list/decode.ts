/** Bytes to text, for the encodings that editors and spreadsheets save. */
import { ListError } from './types.js';

const SAMPLE_SIZE = 8192;

export function decode(bytes: Uint8Array): { text: string; isWindows1252: boolean } {
  const wide = utf16Order(bytes);
  const text = new TextDecoder(wide ?? 'utf-8').decode(bytes);
  if (looksBinary(text)) throw new ListError('binary');
  const hasUtf8Mark = bytes[0] === 0xef && bytes[1] === 0xbb;
  if (wide || !text.includes('\ufffd')) return { text, isWindows1252: false };

  // Streaming avoids a shortcut in some releases of Node that reads this encoding as Latin-1.
  const legacy = new TextDecoder('windows-1252').decode(bytes.subarray(hasUtf8Mark ? 3 : 0), {
    stream: true,
  });
  // U+FFFD that is really in the file was put there by whatever damaged it.
  if (legacy.includes('ï¿½')) return { text, isWindows1252: false };
  const repaired = mergeLines(text, legacy);
  if (looksLikeAnotherScript(repaired)) throw new ListError('unknown-encoding');
  return { text: repaired, isWindows1252: true };
}

/** A file that two editors have added to may be UTF-8 in only some lines. */
function mergeLines(utf8: string, legacy: string): string {
  const lines = legacy.matchAll(/[^\r\n]+/g);
  return utf8.replace(/[^\r\n]+/g, (line) => {
    const other = lines.next().value?.[0] ?? line;
    return line.includes('\ufffd') ? other : line;
  });
}

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark: in Latin, Greek and Cyrillic text every other byte is tiny.
  const sample = bytes.subarray(0, SAMPLE_SIZE);
  const mostlyTiny = (parity: number): boolean =>
    sample.filter((byte, index) => index % 2 === parity && byte <= 4).length > sample.length * 0.4;
  if (mostlyTiny(0) === mostlyTiny(1)) return undefined;
  return mostlyTiny(1) ? 'utf-16le' : 'utf-16be';
}

/** A stray control character or a colour code doesn't make a file binary. */
function looksBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_SIZE);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: counting them is the point
  const controls = sample.match(/[\x00-\x08\x0e-\x1a\x1c-\x1f]/g)?.length ?? 0;
  return controls > 1 && controls > sample.length * 0.04;
}

/** Russian or Greek in its own old code page comes out as runs of accented letters. */
function looksLikeAnotherScript(text: string): boolean {
  const words = text.slice(0, SAMPLE_SIZE).match(/[a-zÀ-ÿ]{3,}/gi) ?? [];
  return words.filter((word) => !/[a-z]/i.test(word)).length > words.length * 0.3;
}
