/** Packs are the lists that ship with the game. docs/packs.md gives their format. */
import type { Game } from '../engine/rules.js';
import { isLanguage } from '../languages/alphabets.js';
import { type Entry, LEVELS, type Level } from './entry.js';

export interface Pack {
  readonly id: string;
  readonly lang: string;
  readonly title: string;
  readonly entries: readonly Entry[];
}

export type PackSummary = Omit<Pack, 'entries'> & { readonly size: number };

const ENGLISH_DEFAULTS: Readonly<Partial<Record<Game, string>>> = {
  solo: 'classic',
  spaces: 'computing',
  spell: 'spelling-2',
};

/** Another language's usual pack has its code as its id. */
export const defaultPackId = (game: Game, lang: string): string =>
  lang === 'en' ? (ENGLISH_DEFAULTS[game] ?? 'classic') : lang;

/** Each language's pack of pictures can be played a topic at a time, as `es-food`. */
export const TOPICS = [
  'animals',
  'nature',
  'food',
  'people',
  'clothes',
  'town',
  'home',
  'play',
  'numbers',
] as const;
export type Topic = (typeof TOPICS)[number];

/** The file that holds a pack, and the topic if it is only a part of that. */
export function sourceOf(id: string): { readonly file: string; readonly topic?: Topic } {
  const [file = '', ...rest] = id.split('-');
  const topic = TOPICS.find((each) => each === rest.join('-'));
  return topic && isLanguage(file) ? { file, topic } : { file: id };
}

export const topicsOf = (lang: string): string[] => TOPICS.map((topic) => `${lang}-${topic}`);

/** `source` is the whole file, though the id may name one topic in it. */
export function parsePack(id: string, source: string): Pack {
  const { topic } = sourceOf(id);
  const field = (name: string): string =>
    new RegExp(`^# ${name}: (.*)`, 'm').exec(source)?.[1] ?? '';
  const entries = source
    .split(/^(?=# topic: )/m)
    .filter((part) => !topic || part.startsWith(`# topic: ${topic}`))
    .flatMap((part) => part.split(/\r?\n/))
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map(parseEntry);
  return {
    id,
    lang: field('lang'),
    title: [field('title'), topic].filter(Boolean).join(': '),
    entries,
  };
}

function parseEntry(line: string): Entry {
  const cells = line.split('\t');
  const level = cells[2] as Level;
  return {
    text: cells[0] ?? '',
    clue: cells[1],
    level: LEVELS.includes(level) ? level : undefined,
  };
}

export const atLevel = ({ entries }: Pack, level: Level | undefined): readonly Entry[] =>
  level ? entries.filter((entry) => entry.level === level) : entries;

/** English first, and then by title. */
export const summarise = (packs: readonly Pack[]): PackSummary[] =>
  packs
    .map(({ id, lang, title, entries }) => ({ id, lang, title, size: entries.length }))
    .sort(
      (a, b) => Number(b.lang === 'en') - Number(a.lang === 'en') || (a.title < b.title ? -1 : 1),
    );
