/** The packs of pictures share their emoji, so a picture has one topic, and a word in each language. */
import { givesAway } from './clues.js';
import type { Pack, Topic } from './pack.js';
import topics from './topics.json' with { type: 'json' };

export function inTopic(pack: Pack, topic: Topic): Pack {
  const pictures = topics[topic].split(' ');
  const entries = pack.entries.filter(({ clue = '' }) => pictures.includes(clue));
  return { ...pack, id: `${pack.id}-${topic}`, title: `${pack.title}: ${topic}`, entries };
}

const PICTURES = new Set(Object.values(topics).join(' ').split(' '));

export const hasPictures = ({ entries }: Pack): boolean =>
  entries.some(({ clue = '' }) => PICTURES.has(clue));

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
