/** What a teacher reads from a homework's report. */
import type { Game } from '../engine/rules.js';
import type { Report } from '../rooms/protocol.js';
import { gradeOf, type Sheet } from './grades.js';

export const sheetOfReport = ({ words, pupils }: Report, game: Game): Sheet => ({
  words,
  rows: pupils.map(({ id, name, marks }) => {
    const grades = new Map(marks.map((mark) => [mark.text, gradeOf(mark, game)]));
    return { id: String(id), name, grades: words.map((word) => grades.get(word)) };
  }),
});
