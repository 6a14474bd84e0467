import { STOPS } from '../learning/journey.js';

/** For the packs that are not on the journey. */
const PICTURES: Readonly<Record<string, string>> = {
  classic: '🎩',
  computing: '💻',
  'first-words': '🧸',
  pictures: '🖼️',
  'spelling-1': '🖍️',
  'spelling-2': '✏️',
  'spelling-3': '🖊️',
  'spelling-4': '📗',
  'spelling-5': '📚',
  'spelling-6': '🎓',
};

export const pictureOf = (id: string): string =>
  STOPS.find(({ pack }) => pack === id)?.friend ?? PICTURES[id] ?? '📘';
