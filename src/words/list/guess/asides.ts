/** Where a list is numbered, bulleted or in a table, the other lines are headings and prose. */
import { hasMarker } from '../markers.js';
import { firstCell, isLone, sampleOf, shareOf, startsLower, wordCount } from '../rows.js';
import type { Row } from '../types.js';
import { isPlainTitle, PROSE_WORDS } from './titles.js';

const isListed = (row: Row): boolean =>
  !isLone(row) || row.role === 'header' || hasMarker(firstCell(row));

function isMostlyListed(rows: readonly Row[]): boolean {
  const sample = sampleOf(rows).filter(({ role }) => role !== 'aside');
  const others = sample.filter((row) => !isListed(row));
  const listed = sample.length - others.length;
  const areClues =
    others.length > 2 && sample.every((row, index) => isListed(row) === (index % 2 === 0));
  const areProse = shareOf(others, (row) => wordCount(firstCell(row)) >= PROSE_WORDS) > 0.5;
  return listed > 1 && !areClues && listed * (areProse ? 3 : 1) >= others.length;
}

/** As in `3 fish` or `5-frog`, among lines that are numbered with more care. */
const LOOSE_NUMBER = /^(\d{1,3})[- ](?=\p{Ll}+$)/u;

export function setAside(rows: readonly Row[]): readonly Row[] {
  if (!isMostlyListed(rows)) return rows;
  return rows.map((row, index) => {
    if (row.role || isListed(row)) return row;
    const text = firstCell(row);
    if (!/\p{L}/u.test(text)) return row;
    if (LOOSE_NUMBER.test(text)) return { ...row, cells: [text.replace(LOOSE_NUMBER, '$1. ')] };
    // It may be a word that lost its bullet, or the header of a table whose rows are numbered.
    if ((startsLower(text) && wordCount(text) <= 2) || /[\t|]|[,;]\S/.test(text)) return row;
    const [above, below] = [rows[index - 1], rows[index + 1]];
    const touches = (other: Row | undefined): boolean =>
      other !== undefined && Math.abs(other.line - row.line) === 1 && isListed(other);
    const isAmong = touches(above) && (touches(below) || wordCount(text) <= 2);
    return { ...row, role: isAmong && !isPlainTitle(text) ? 'stray' : 'aside' };
  });
}
