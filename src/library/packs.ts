/** `hangman/packs`. Everything here is a promise to other programs, so add sparingly. */
import { type PackSummary, summarise } from '../words/pack.js';
import { loadPack } from '../words/pack-files.js';
import { FILE_NAMES } from '../words/pack-sources.js';

export type { Entry } from '../words/entry.js';
export type { Pack, PackSummary } from '../words/pack.js';
export { loadPack };

export const listPacks = async (): Promise<PackSummary[]> =>
  summarise(await Promise.all(FILE_NAMES.map(loadPack)));
