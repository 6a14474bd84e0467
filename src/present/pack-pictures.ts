import { STOPS } from '../learning/journey.js';
import { sourceOf, type Topic } from '../words/pack.js';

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

const TOPIC_PICTURES: Readonly<Record<Topic, string>> = {
  animals: '🦁',
  nature: '🌳',
  food: '🍎',
  people: '👧',
  clothes: '👕',
  town: '🚌',
  home: '🏠',
  play: '🎨',
  numbers: '🌈',
};

export function pictureOf(id: string): string {
  const { topic } = sourceOf(id);
  if (topic) return TOPIC_PICTURES[topic];
  return STOPS.find(({ pack }) => pack === id)?.friend ?? PICTURES[id] ?? '📘';
}
