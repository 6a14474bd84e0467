/** What a teacher makes of marks, and the sums of that. */
import { type Game, RULES } from '../engine/rules.js';
import type { Mark } from '../match/marks.js';

export const GRADES = ['right', 'nearly', 'missed'] as const;
export type Grade = (typeof GRADES)[number];

/** Wrong letters are part of guessing. In a spelling test they are mistakes. */
export function gradeOf({ won, hinted, misses }: Mark, game: Game): Grade {
  if (!won) return 'missed';
  return hinted || (RULES[game].inOrder && misses > 0) ? 'nearly' : 'right';
}

export type Count = Record<Grade | 'all', number>;

export function countOf(grades: Iterable<Grade | undefined>): Count {
  const count = { right: 0, nearly: 0, missed: 0, all: 0 };
  for (const grade of grades) {
    if (!grade) continue;
    count[grade]++;
    count.all++;
  }
  return count;
}

/** Pupils by words. A row has no grade for a word that the pupil has not played. */
export interface Sheet {
  readonly words: readonly string[];
  readonly rows: readonly {
    readonly id: string;
    readonly name: string;
    readonly grades: readonly (Grade | undefined)[];
  }[];
}

/** The words that anyone did not get right, the hardest first. */
export const hardWords = ({ words, rows }: Sheet) =>
  words
    .map((text, place) => ({ text, ...countOf(rows.map(({ grades }) => grades[place])) }))
    .filter(({ right, all }) => right < all)
    .sort((a, b) => a.right / a.all - b.right / b.all || b.missed - a.missed);
