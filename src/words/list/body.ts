/** Takes the header and the titles out of a grid. */

import { isLayout, titleJudge } from './guess/titles.js';
import { doubtAt, lineOf } from './rows.js';
import type { Doubt, Reading, Row } from './types.js';

export interface Body extends Omit<Reading, 'entries'> {
  /** The rows that may hold entries. */
  readonly rows: readonly Row[];
  readonly doubt: Doubt | undefined;
}

/** Unless `mayGuess`, only what is plainly a title goes. */
export function bodyOf(grid: readonly Row[], header: number | null, mayGuess: boolean): Body {
  const judge = titleJudge(grid, header !== null);
  const rows: Row[] = [];
  const { skipped, ignored }: Omit<Reading, 'entries'> = { skipped: [], ignored: [] };
  let doubt: Doubt | undefined;
  grid.forEach((row, index) => {
    if (isLayout(row)) ignored.push(lineOf(row, 'layout'));
    else if (row.line === header) ignored.push(lineOf(row, 'header'));
    else if (row.line < (header ?? 0) || row.role === 'aside') ignored.push(lineOf(row, 'title'));
    else {
      const title = judge(index, rows.length === 0);
      if (title === 'sure') ignored.push(lineOf(row, 'title'));
      else if (title === 'likely' && mayGuess) {
        skipped.push(lineOf(row, 'maybe-title'));
        doubt ??= doubtAt('left-out', row, { header: null });
      } else {
        rows.push(row);
        if (title === 'unlikely') doubt ??= doubtAt('not-left-out', row, { header: row.line });
      }
    }
  });
  return { rows, skipped, ignored, doubt: mayGuess ? doubt : undefined };
}
