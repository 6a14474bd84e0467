/** Challenge and class links, whose content is all in the fragment. docs/formats.md has the format. */
import * as v from 'valibot';
import { MAX_CLUE_LENGTH, MAX_INPUT_UNITS, RULES } from '../engine/rules.js';
import { checkSecret } from '../engine/secret.js';
import { cleaned, flag } from '../match/schemas.js';
import { SettingsSchema } from '../match/settings.js';
import { type Kind, type PackingFault, pack, unpack } from './packing.js';

/** Within what every browser's address bar takes. */
export const MAX_LINK_LENGTH = 30_000;
export const MAX_LINK_ENTRIES = 500;
export const MAX_TITLE_LENGTH = 80;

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

export const LINK: Kind<LinkContent> = { letter: 'h', version: 1, schema: ContentSchema };

/** Undefined if the content is too much for a link. */
export function makeLink(base: string, content: LinkContent): string | undefined {
  const packed = content.entries.length <= MAX_LINK_ENTRIES && pack(LINK, content);
  const link = `${base}#${packed}`;
  return packed && link.length <= MAX_LINK_LENGTH ? link : undefined;
}

/** `fragment` is what `fragmentOf` finds in the address. */
export function readLink(fragment: string): LinkContent | PackingFault {
  const content = fragment.length > MAX_LINK_LENGTH ? 'too-long' : unpack(LINK, fragment);
  if (typeof content === 'string') return content;
  const { entries, game } = content;
  return entries.every(({ text }) => checkSecret(text, RULES[game]).ok) ? content : 'unplayable';
}
