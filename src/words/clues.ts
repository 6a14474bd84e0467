import { identityOf } from '../engine/text.js';
import type { Entry } from './entry.js';

const SHORTEST_STEM = 4;

const wordsIn = (text: string): string =>
  ` ${text
    .toLowerCase()
    .normalize('NFC')
    .replace(/[^\p{L}\p{M}\d]+/gu, ' ')
    .trim()}`;

/** Whether a clue has its answer in it: as a word or, unless that is short, as the start of one. */
export function givesAway(clue: string, answer: string): boolean {
  const wanted = wordsIn(answer);
  if (wanted === ' ') return false;
  const endings = wanted.length > SHORTEST_STEM ? [''] : [' ', 's '];
  return endings.some((ending) => `${wordsIn(clue)} `.includes(wanted + ending));
}

/** Each word once, where it first stands. A repeat may bring the clue that the first lacked. */
export function withoutRepeats(entries: readonly Entry[]): Pick<Entry, 'text' | 'clue'>[] {
  const kept = new Map<string, Pick<Entry, 'text' | 'clue'>>();
  for (const { text, clue } of entries) {
    const first = kept.get(identityOf(text));
    kept.set(identityOf(text), { text: first?.text ?? text, clue: first?.clue || clue });
  }
  return [...kept.values()];
}
