import { type Pack, type PackSummary, parsePack } from '../words/pack.js';

/** The build fills this in. */
declare const PACK_SUMMARIES: readonly PackSummary[];

export const PACKS = PACK_SUMMARIES;

const SOURCES = import.meta.glob<string>('../../packs/*.tsv', { query: '?raw', import: 'default' });

export async function loadPack(id: string): Promise<Pack> {
  const load = SOURCES[`../../packs/${id}.tsv`];
  if (!load) throw new RangeError(`There is no pack ${id}.`);
  return parsePack(id, await load());
}

export const packTitle = (id: string): string => PACKS.find((pack) => pack.id === id)?.title ?? id;
