import { ListError } from '../limits.js';
import { averageWords, excerpt, firstCell, sampleOf } from '../rows.js';
import type { Guess, Sheet } from '../types.js';
import { guessHeader } from './header.js';

const MOST_JUDGED = 20;

const isNotes = ({ rows }: Sheet): boolean =>
  rows.length < 2 || (rows.length < 10 && averageWords(sampleOf(rows).map(firstCell)) > 4);

/** A page of notes may come before the list. */
export function chooseSheet(
  sheets: readonly Sheet[],
  wanted: string | null | undefined,
): Guess<Sheet> {
  const names = sheets.flatMap(({ name }) => name ?? []);
  if (wanted) {
    const named =
      sheets.find(({ name }) => name === wanted) ??
      sheets.find(({ name }) => name?.trim().toLowerCase() === wanted.trim().toLowerCase());
    if (!named) throw new ListError('no-sheet', excerpt([names.join(', ')]));
    return { value: named };
  }
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  if (filled.length < 2) return { value: filled[0] ?? sheets[0] ?? { rows: [] } };
  const lists = filled.slice(0, MOST_JUDGED).filter((sheet) => !isNotes(sheet));
  const value =
    lists.find(({ rows }) => guessHeader(rows).value !== null) ?? lists[0] ?? (filled[0] as Sheet);
  const others = filled.filter((sheet) => sheet !== value);
  const next = lists.find((sheet) => sheet !== value) ?? others[0];
  const text = excerpt([others.map(({ name }) => name).join(', ')]);
  return { value, doubt: { code: 'other-sheets', text, instead: { sheet: next?.name } } };
}
