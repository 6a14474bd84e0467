/** Chooses the next word for one player: one of their level, or one that is due to come back. */
import type { Random } from '../engine/deck.js';
import { RULES } from '../engine/rules.js';
import { identityOf } from '../engine/text.js';
import type { Card } from '../match/actions.js';
import { type Dealer, lackDigits } from '../match/dealers.js';
import { formatOf } from '../match/formats.js';
import type { Match } from '../match/match.js';
import { type Entry, LEVELS } from '../words/entry.js';
import { starsIn } from './album.js';
import { packAt, placeAt } from './journey.js';
import { cardsToPractise, dueAmong } from './practice.js';
import type { Progress } from './progress.js';
import type { Deck } from './rotation.js';
import { NEW_SKILL } from './skill.js';

/** The share of a deck that is near enough to the player's level. */
const BAND = 0.2;
/** One round in this many goes to a word that is due. */
const REVIEW_EVERY = 4;
/** The rounds that pass before a word can come again. */
const REST = 6;
/** At the lowest level, and at the highest. */
const [MOST_MISSES, FEWEST_MISSES] = [22, 2];

interface Moment {
  readonly progress: Progress;
  readonly match: Pick<Match, 'settings' | 'played'>;
  readonly now: number;
  readonly random: Random;
}

interface Sources {
  /** Unset for the furthest stop of the journey. */
  readonly pack?: string | undefined;
  loadPack(id: string): Deck | Promise<Deck>;
  loadProgress(): Progress | Promise<Progress>;
  now(): number;
  readonly random: Random;
}

export const adaptiveDealer =
  ({ pack, loadPack, loadProgress, now, random }: Sources): Dealer =>
  async (match) => {
    const progress = await loadProgress();
    const { stop } = placeAt(starsIn(progress.album));
    const deck = await loadPack(pack ?? packAt(stop, match.settings.lang));
    return cardFrom(deck, { progress, match, now: now(), random });
  };

function cardFrom(deck: Deck, moment: Moment): Card {
  const { progress, match } = moment;
  const { level, rounds } = progress.skills.get(match.settings.format) ?? NEW_SKILL;
  const resting = new Set(match.played.slice(-REST).map(({ card }) => card.text));
  const isRested = ({ text }: Entry): boolean => !resting.has(text);
  const review = (rounds + 1) % REVIEW_EVERY === 0 && dueCards(deck, moment).find(isRested);
  const card = review || leastKnown(bandAt(level, deck.entries.filter(isRested)), moment);
  return { ...card, deck: deck.id, misses: missesAt(level) };
}

/** A player who can't read gets only the deck's own words, which have pictures. */
function dueCards({ entries }: Deck, { progress: { schedule }, match, now }: Moment): Card[] {
  const { game, lang } = match.settings;
  return formatOf(match).readsAloud
    ? dueAmong(schedule, entries, now)
    : cardsToPractise(schedule, { game, lang, now }).filter((card) => lackDigits([card]));
}

/** By level, and then by length and the misses that guessing the commonest letters first would cost. */
function easiestFirst(entries: readonly Entry[]): Entry[] {
  const words = entries.map((entry) => ({
    entry,
    letters: new Set(entry.text.toLowerCase().match(/\p{L}/gu)),
  }));
  const uses = new Map<string, number>();
  for (const { letters } of words)
    for (const letter of letters) uses.set(letter, (uses.get(letter) ?? 0) + 1);
  const order = [...uses].sort(([, a], [, b]) => b - a).map(([letter]) => letter);
  const longest = Math.max(...entries.map(({ text }) => text.length));
  return words
    .map(({ entry, letters }) => {
      const misses = order.findLastIndex((letter) => letters.has(letter)) + 1 - letters.size;
      const withinLevel = (misses + entry.text.length) / (order.length + longest);
      return { entry, hardness: LEVELS.indexOf(entry.level ?? 'medium') + withinLevel };
    })
    .sort((a, b) => a.hardness - b.hardness)
    .map(({ entry }) => entry);
}

function bandAt(level: number, entries: readonly Entry[]): Entry[] {
  const size = Math.ceil(entries.length * BAND);
  const start = Math.round(Math.max(0, Math.min(1, level)) * (entries.length - size));
  return easiestFirst(entries).slice(start, start + size);
}

/** A new word if there is one, or else one with stars still to earn. */
function leastKnown(band: readonly Entry[], { progress, random }: Moment): Card {
  const known = ({ text }: Entry): number =>
    progress.schedule.has(identityOf(text))
      ? Infinity
      : (progress.album.get(identityOf(text))?.stars ?? 0);
  const least = Math.min(...band.map(known));
  const pool = band.filter((entry) => known(entry) === least);
  const { text, clue } = pool[Math.floor(random() * pool.length)] as Entry;
  return { text, clue };
}

/** The game's own, until the deck has no word that is easy enough, or hard enough. */
function missesAt(level: number): number {
  const usual = RULES.solo.misses;
  const more = Math.max(0, -level) * (MOST_MISSES - usual);
  const fewer = Math.max(0, level - 1) * (usual - FEWEST_MISSES);
  return Math.round(usual + more - fewer);
}
