/** A pupil's results, as a link. Whoever knows the format can make one, so it proves nothing. */
import * as v from 'valibot';
import { MAX_INPUT_UNITS, MAX_MISSES } from '../engine/rules.js';
import type { Mark } from '../match/marks.js';
import { isName } from '../match/names.js';
import { cleaned, listOf, whole } from '../match/schemas.js';
import { type Settings, SettingsSchema } from '../match/settings.js';
import { MAX_LINK_ENTRIES, MAX_LINK_LENGTH, MAX_TITLE_LENGTH } from './links.js';
import { type Kind, type PackingFault, pack, unpack } from './packing.js';

/** The last moment of the year 9999. */
const LATEST = 253_402_214_400_000;

export interface HandIn extends Pick<Settings, 'lang' | 'game'> {
  readonly pupil: string;
  readonly title: string;
  /** When the last word was played. */
  readonly at: number;
  readonly marks: Mark[];
}

/** The fields go without their names, which would double the length of a short one. */
const PackedSchema = v.tuple([
  v.pipe(cleaned(200), v.check(isName)),
  cleaned(MAX_TITLE_LENGTH),
  SettingsSchema.entries.lang,
  SettingsSchema.entries.game,
  whole(0, LATEST),
  listOf(
    v.tuple([cleaned(MAX_INPUT_UNITS), whole(0, 1), whole(0, MAX_MISSES), whole(0, 1)]),
    MAX_LINK_ENTRIES,
  ),
]);

const HAND_IN: Kind<v.InferOutput<typeof PackedSchema>> = {
  letter: 'r',
  version: 1,
  schema: PackedSchema,
};

/** With no base it is a code, which can be pasted or scanned but not opened. */
export const makeHandIn = (base: string, { pupil, title, lang, game, at, marks }: HandIn): string =>
  `${base}#${pack(HAND_IN, [pupil, title, lang, game, at, marks.map(({ text, won, misses, hinted }) => [text, Number(won), misses, Number(hinted)])])}`;

function readHandIn(code: string): HandIn | PackingFault {
  const packed = code.length > MAX_LINK_LENGTH ? 'too-long' : unpack(HAND_IN, code);
  if (typeof packed === 'string') return packed;
  const [pupil, title, lang, game, at, words] = packed;
  const marks = words.map(([text, won, misses, hinted]) => ({
    text,
    won: won === 1,
    misses,
    hinted: hinted === 1,
  }));
  return { pupil, title, lang, game, at, marks };
}

export const MAX_PASTED_LENGTH = 1_000_000;

export interface Found {
  /** From 1. */
  readonly line: number;
  readonly excerpt: string;
  readonly handIn: HandIn | PackingFault | 'other-link';
}

const EXCERPT_LENGTH = 60;
/** Mail programs break a long link into lines. */
const MOST_LINES = 40;
/** A hand-in's start, or else a run too long to be a word, which is what is left of one. */
const START = /(?:%23|^|[^\w-])([rh]\d+\.[\w-]{8,})|(?:#|%23)(?=r\d+\.)|(?:^|[^\w-])[\w-]{60,}/g;
const CARRIED_ON = /^[>\s]*([\w-]+)/;

/** Every hand-in in a text, such as a pile of emails, and whatever looks like a damaged one. */
export function handInsIn(text: string): Found[] {
  const lines = text.split(/\r\n?|\n/);
  const found: Found[] = [];
  for (let index = 0, from = 0; index < lines.length; ) {
    const line = lines[index] ?? '';
    START.lastIndex = from;
    const match = START.exec(line);
    if (!match) {
      [index, from] = [index + 1, 0];
      continue;
    }
    const [, start = ''] = match;
    const isLast = !/\S/.test(line.slice(START.lastIndex));
    const excerpt = line.slice(from, from + EXCERPT_LENGTH).trim();
    const { handIn, used } = readFrom(
      start,
      isLast ? lines.slice(index + 1, index + MOST_LINES) : [],
    );
    found.push({ line: index + 1, excerpt, handIn });
    [index, from] =
      used.length > 0 ? [index + used.length, used.at(-1) ?? 0] : [index, START.lastIndex];
  }
  return found;
}

/** `used` has how much it took of each of the next lines. */
function readFrom(
  start: string,
  next: readonly string[],
): { handIn: Found['handIn']; used: number[] } {
  const read = (code: string): Found['handIn'] =>
    start.startsWith('h') ? 'other-link' : readHandIn(code);
  let [code, handIn] = [start, read(start)];
  const used: number[] = [];
  for (const line of next) {
    const [taken, more] = CARRIED_ON.exec(line) ?? [];
    if (handIn !== 'cut-off' || !taken || /^[.:]\S/.test(line.slice(taken.length))) break;
    code += more;
    used.push(taken.length);
    handIn = read(code);
    // The last piece of a link is followed by other things, or by nothing.
    if (taken.length < line.trimEnd().length) break;
  }
  return { handIn, used };
}
