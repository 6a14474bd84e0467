/** Tells a file's format from its content, and loads only that format's reader. */
import { type Fault, ListError, MAX_BYTES } from '../limits.js';
import type { Guess, Sheet } from '../types.js';
import { HAS_HTML, readText } from './text.js';

const UNREAD: readonly (readonly [start: RegExp, fault: Fault])[] = [
  [/^\{\\rtf/, 'other-document'],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyphei)/s, 'picture'],
  [/^(?:Rar!\W|7z\xbc\xaf|.\x8b\cH)/s, 'other-archive'],
];

/** A format of text is left as text, for `sheetOf`. */
export async function openFile(
  source: Uint8Array | string,
  encoding?: string | null,
): Promise<{ content: string | Sheet[]; encoding: Guess<string | null> }> {
  if (source.length > MAX_BYTES) throw new ListError('too-big');
  if (typeof source === 'string') return { content: source, encoding: { value: null } };
  const sheets = await binarySheets(source);
  if (sheets) return { content: sheets, encoding: { value: null } };
  const { text, ...decoded } = (await import('./decode.js')).decode(source, encoding);
  return { content: text, encoding: decoded };
}

async function binarySheets(bytes: Uint8Array): Promise<Sheet[] | undefined> {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  const unread = UNREAD.find(([signature]) => signature.test(start));
  if (unread) throw new ListError(unread[1]);
  if (start.startsWith('\xd0\xcf\x11\xe0')) throw new ListError(oldOfficeFault(bytes));
  if (start.startsWith('PK\x03\x04')) return (await import('./archive.js')).readArchive(bytes);
  return start.startsWith('%PDF-') ? [await (await import('./pdf.js')).readPdf(bytes)] : undefined;
}

/** Office also wraps a locked docx or xlsx in its old container. The parts' names tell which it is. */
function oldOfficeFault(bytes: Uint8Array): Fault {
  const names = new TextDecoder('utf-16le').decode(bytes);
  if (names.includes('EncryptedPackage')) return 'locked';
  if (names.includes('WordDocument')) return 'old-word';
  return names.includes('Workbook') || names.includes('Book') ? 'old-excel' : 'other-document';
}

/** A stray control character or a colour code doesn't make a file binary. */
function looksBinary(start: string): boolean {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: counting them is the point
  const controls = start.match(/[\x00-\x08\x0e-\x1a\x1c-\x1f]/g)?.length ?? 0;
  return controls > 1 && controls > start.length * 0.04;
}

/** A page or Markdown, and not a table of text that has HTML in some cell. */
const isMarkup = (start: string): boolean =>
  /^(?:<(?!(?:b|i|u|span|div)>[^\n]*\t)|#+ )/.test(start);

export async function sheetOf(text: string): Promise<Sheet> {
  const start = text.slice(0, 8192).trimStart();
  if (looksBinary(start)) throw new ListError('binary');
  if (start.startsWith('<') && start.includes('<kvtml'))
    return (await import('./kvtml.js')).readKvtml(text);
  if (isMarkup(start) && /<table[\s>]/i.test(text)) {
    const { HTML, readDocument } = await import('./document.js');
    return readDocument(text, HTML, false)[0] as Sheet;
  }
  if (/^(?:<\?xml|<!doctype|<html)/i.test(start)) throw new ListError('other-document');
  // Copied from a chat or a program, JSON may come in a fence or under comments.
  const [lead] = /^(?:(?:```|\/\/|# ).*[\r\n]+){0,20}(?=\{\s*["}]|\[\s*["{[\]])/.exec(start) ?? [];
  if (lead !== undefined) {
    const json = text.trim().slice(lead.length);
    const sheet = (await import('./json.js')).readJson(
      json.endsWith('```') ? json.slice(0, -3) : json,
    );
    return HAS_HTML.test(start)
      ? { ...sheet, plain: (await import('./html.js')).withoutHtml }
      : sheet;
  }
  return readText(text);
}
