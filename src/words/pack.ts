/** Packs are the lists that ship with the game. docs/packs.md gives their format. */
import type { Game } from '../engine/rules.js';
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

export function parsePack(id: string, source: string): Pack {
  const field = (name: string): string =>
    new RegExp(`^# ${name}: (.*)`, 'm').exec(source)?.[1] ?? '';
  const entries = source
    .split(/\r?\n/)
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map(parseEntry);
  return { id, lang: field('lang'), title: field('title'), entries };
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
