/** JSON as a short text that can go anywhere, and shows whether it has been changed. docs/formats.md has the format. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { seededRandom } from '../engine/random.js';
import { fnv1a } from '../learning/hash.js';

const MAX_UNPACKED_BYTES = 2 ** 19;
const CHECK_BYTES = 4;

/** The letter that says what a text holds, and the version of its format. */
export interface Kind<Content> {
  readonly letter: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Content>;
}

export type PackingFault = 'cut-off' | 'too-long' | 'newer' | 'unplayable';

/** Undefined if the content is too much. */
export function pack<Content>(
  { letter, version }: Kind<Content>,
  content: Content,
): string | undefined {
  const json = strToU8(JSON.stringify(content));
  if (json.length > MAX_UNPACKED_BYTES) return undefined;
  const packed = deflateSync(json, { level: 9 });
  const check = checksum(packed);
  const bytes = new Uint8Array(CHECK_BYTES + packed.length);
  new DataView(bytes.buffer).setUint32(0, check);
  bytes.set(scramble(packed, check), CHECK_BYTES);
  const payload = btoa(strFromU8(bytes, true))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  // The closing letter keeps a chat app from trimming a last "-" or "_" as punctuation.
  return `${letter}${version}.${payload}z`;
}

export function unpack<Content extends object>(
  kind: Kind<Content>,
  text: string,
): Content | PackingFault {
  const [, letter, version, payload] = /^(\w)(\d+)\.(?:([\w-]+)z$)?/.exec(text) ?? [];
  if (letter !== kind.letter) return 'cut-off';
  if (Number(version) > kind.version) return 'newer';
  const json = payload && inflate(payload);
  if (!json) return 'cut-off';
  if (json.length > MAX_UNPACKED_BYTES) return 'too-long';
  const content = v.safeParse(v.pipe(v.string(), v.parseJson(), kind.schema), strFromU8(json), {
    abortEarly: true,
  });
  return content.success ? content.output : 'unplayable';
}

function inflate(payload: string): Uint8Array | undefined {
  try {
    const bytes = strToU8(atob(payload.replaceAll('-', '+').replaceAll('_', '/')), true);
    const check = new DataView(bytes.buffer).getUint32(0);
    const packed = scramble(bytes.subarray(CHECK_BYTES), check);
    return checksum(packed) === check
      ? inflateSync(packed, { out: new Uint8Array(MAX_UNPACKED_BYTES + 1) })
      : undefined;
  } catch {
    return undefined;
  }
}

const checksum = (bytes: Uint8Array): number => fnv1a([strFromU8(bytes, true)]);

/** Its own inverse. It stops a glance, and is not encryption. */
function scramble(bytes: Uint8Array, seed: number): Uint8Array {
  const random = seededRandom(seed);
  return bytes.map((byte) => byte ^ Math.floor(random() * 256));
}
