/** Packs are the lists that ship with the game: `# name: value` lines, then an entry a line. */
import type { Game } from '../engine/rules.js';
import type { Entry } from './entry.js';

export interface Pack {
  readonly id: string;
  readonly lang: string;
  readonly title: string;
  readonly entries: readonly Entry[];
}

export const DEFAULT_PACKS: Readonly<Partial<Record<Game, string>>> = {
  solo: 'classic',
  spaces: 'computing',
};

export function parsePack(id: string, source: string): Pack {
  const field = (name: string): string =>
    new RegExp(`^# ${name}: (.*)`, 'm').exec(source)?.[1] ?? '';
  const entries = source
    .split(/\r?\n/)
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => ({ text: line.split('\t')[0] ?? '' }));
  return { id, lang: field('lang'), title: field('title'), entries };
}
