import { type Pack, parsePack } from './pack.js';

const SOURCES = import.meta.glob<string>('../../packs/*.tsv', { query: '?raw', import: 'default' });

export const PACK_IDS = Object.keys(SOURCES).map((path) =>
  path.slice('../../packs/'.length, -'.tsv'.length),
);

export async function loadPack(id: string): Promise<Pack> {
  const load = SOURCES[`../../packs/${id}.tsv`];
  if (!load) throw new RangeError(`There is no pack ${id}.`);
  return parsePack(id, await load());
}
