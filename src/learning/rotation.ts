/** Carries a deck over from match to match, so that no word comes again until it is used up. */
import type { Random } from '../engine/deck.js';
import type { Card } from '../match/actions.js';
import type { Match } from '../match/match.js';
import type { Entry } from '../words/entry.js';
import { fnv1a } from './hash.js';

export interface Deck {
  /** A pack's id, or `listId` of a user's list. */
  readonly id: string;
  readonly entries: readonly Entry[];
}

/** One way through a deck: how often it had been used up before, and the words seen, oldest first. */
export interface Pass {
  readonly number: number;
  readonly seen: Set<string>;
}

/** From the entries alone, so that a list keeps its place when it is renamed or shared. */
export const listId = (entries: readonly Entry[]): string =>
  `list:${fnv1a(entries.map(({ text }) => text)).toString(16)}`;

export function addToPass(pass: Pass | undefined, number: number, text: string): Pass {
  const current = pass?.number === number ? pass : { number, seen: new Set<string>() };
  current.seen.add(text);
  return current;
}

/** Games played at the same time can repeat a word, but only so many repeats are read past. */
const MAX_REPEATS = 20;

/** Each record carries the number of its pass, so a long history is read only as far as that goes. */
export function lastPass(
  newestFirst: Iterable<{ pass: number | undefined; secret: string }>,
): Pass {
  const seen = new Set<string>();
  let number: number | undefined;
  let repeats = 0;
  for (const { pass, secret } of newestFirst) {
    // Adaptive play deals from a deck without going through it.
    if (pass === undefined) continue;
    number ??= pass;
    if (pass !== number || (seen.has(secret) && ++repeats > MAX_REPEATS)) break;
    seen.add(secret);
  }
  return { number: number ?? 0, seen: new Set([...seen].reverse()) };
}

/** A card that is new to this match and, if there is one, to the pass too. Never the last one again. */
export function nextInRotation(
  { id, entries }: Deck,
  { number, seen }: Pass = { number: 0, seen: new Set() },
  { played }: Pick<Match, 'played'>,
  random: Random,
): Card & { readonly pass: number } {
  const thisTimeRound = played.slice(played.length - (played.length % entries.length));
  const dealt = new Set(thisTimeRound.map(({ card }) => card.text));
  const latest = played.at(-1)?.card.text ?? [...seen].at(-1);
  const pool = [dealt, seen, new Set([latest])].reduce((left, unwanted) => {
    const wanted = unwanted.size > 0 ? left.filter(({ text }) => !unwanted.has(text)) : left;
    return wanted.length > 0 ? wanted : left;
  }, entries);
  const { text, clue } = pool[Math.floor(random() * pool.length)] as Entry;
  return { text, clue, deck: id, pass: seen.has(text) ? number + 1 : number };
}
