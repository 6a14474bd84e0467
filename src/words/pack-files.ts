import { type Pack, parsePack, sourceOf } from './pack.js';
import { FILE_NAMES, loadFile } from './pack-sources.js';

export const isPack = (id: string): boolean => FILE_NAMES.includes(sourceOf(id).file);

export async function loadPack(id: string): Promise<Pack> {
  if (!isPack(id)) throw new RangeError(`There is no pack ${id}.`);
  return parsePack(id, await loadFile(sourceOf(id).file));
}
