import type { Pack } from '../../../words/pack.js';
import { loadPack } from '../../../words/pack-files.js';
import { preferences } from '../../storage/preferences.js';

/** A pack, with its pictures' words in the language that the player has chosen for clues. */
export async function loadWords(id: string): Promise<Pack> {
  const { clues } = preferences();
  const pack = await loadPack(id);
  if (!clues || clues === pack.lang) return pack;
  return (await import('../../../words/pictures.js')).withClues(pack, await loadPack(clues));
}
