/** Challenge and class links, whose content is all in the fragment. docs/browser.md has the format. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { seededRandom } from '../engine/random.js';
import { MAX_CLUE_LENGTH, MAX_INPUT_UNITS, RULES } from '../engine/rules.js';
import { checkSecret } from '../engine/secret.js';
import { fnv1a } from '../learning/hash.js';
import { cleaned, flag } from '../match/schemas.js';
import { SettingsSchema } from '../match/settings.js';

const VERSION = 1;

/** Within what every browser's address bar takes. */
const MAX_LINK_LENGTH = 30_000;
export const MAX_LINK_ENTRIES = 500;
export const MAX_TITLE_LENGTH = 80;
const MAX_UNPACKED_BYTES = 2 ** 19;
const CHECK_BYTES = 4;

const ContentSchema = v.object({
  ...v.pick(SettingsSchema, ['lang', 'misses', 'strictAccents', 'theme']).entries,
  /** A duel is a challenge, with one entry. */
  game: v.picklist(['duel', 'solo', 'spaces', 'spell']),
  title: v.optional(cleaned(MAX_TITLE_LENGTH)),
  /** Whether the player has seen these words, and lost them. */
  practice: flag,
  entries: v.pipe(
    // They are counted before any is read.
    v.array(v.unknown()),
    v.nonEmpty(),
    v.maxLength(MAX_LINK_ENTRIES),
    v.array(
      v.object({ text: cleaned(MAX_INPUT_UNITS), clue: v.optional(cleaned(MAX_CLUE_LENGTH)) }),
    ),
  ),
});

export type LinkContent = v.InferOutput<typeof ContentSchema>;
export type LinkFault = 'cut-off' | 'too-long' | 'newer' | 'unplayable';

/** Undefined if the content is too much for a link. */
export function makeLink(base: string, content: LinkContent): string | undefined {
  const json = strToU8(JSON.stringify(content));
  if (json.length > MAX_UNPACKED_BYTES || content.entries.length > MAX_LINK_ENTRIES)
    return undefined;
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
  const link = `${base}#h${VERSION}.${payload}z`;
  return link.length <= MAX_LINK_LENGTH ? link : undefined;
}

/** `fragment` is what `fragmentOf` finds in the address. */
export function readLink(fragment: string): LinkContent | LinkFault {
  if (fragment.length > MAX_LINK_LENGTH) return 'too-long';
  const [, version, payload] = /^h(\d+)\.(?:([\w-]+)z$)?/.exec(fragment) ?? [];
  if (Number(version) > VERSION) return 'newer';
  const json = payload && unpack(payload);
  if (!json) return 'cut-off';
  if (json.length > MAX_UNPACKED_BYTES) return 'too-long';
  const content = v.safeParse(v.pipe(v.string(), v.parseJson(), ContentSchema), strFromU8(json), {
    abortEarly: true,
  });
  if (!content.success) return 'unplayable';
  const { entries, game } = content.output;
  return entries.every(({ text }) => checkSecret(text, RULES[game]).ok)
    ? content.output
    : 'unplayable';
}

function unpack(payload: string): Uint8Array | undefined {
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
