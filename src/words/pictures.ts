/** The packs of pictures share their emoji, so a picture has a word in each language. */
import { givesAway } from './clues.js';
import type { Pack } from './pack.js';

export const hasPictures = ({ entries }: Pack): boolean =>
  entries.some(({ clue = '' }) => /^\P{L}+$/u.test(clue));

/** Adds each picture's word in the other pack to its clue, unless that word is the answer. */
export function withClues(pack: Pack, other: Pack): Pack {
  const words = new Map(other.entries.map(({ text, clue }) => [clue, text]));
  const entries = pack.entries.map((entry) => {
    const word = words.get(entry.clue);
    return word && !givesAway(word, entry.text)
      ? { ...entry, clue: `${entry.clue} ${word}` }
      : entry;
  });
  return { ...pack, entries };
}
