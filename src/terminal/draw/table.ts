import { padEnd, widthOf } from './width.js';

/** Columns that line up in any script. */
export function tableLines(rows: readonly (readonly string[])[]): string[] {
  const widthAt = (column: number): number =>
    Math.max(...rows.map((row) => widthOf(row[column] ?? '')));
  const widths = rows[0]?.map((_, column) => widthAt(column)) ?? [];
  return rows.map((row) =>
    row
      .map((cell, column) => padEnd(cell, widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}
