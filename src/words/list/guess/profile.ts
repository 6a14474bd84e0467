/** What each column of a grid holds, judged from its cells alone. */
import { isNote, withoutMarker } from '../markers.js';
import { averageWords, isLatin, shareOf } from '../rows.js';
import type { Row } from '../types.js';
import { isLevel, isSection } from './names.js';

/** A `code` is an id, an address or a note of grammar. A `label` repeats, as a category does. */
type Kind = 'empty' | 'number' | 'code' | 'picture' | 'label' | 'text';

export interface Profile {
  /** From 1. */
  readonly number: number;
  readonly kind: Kind;
  /** One for each row, without bullets. */
  readonly cells: readonly string[];
  /** Those that are not empty. */
  readonly values: readonly string[];
  readonly words: number;
  readonly isLatin: boolean;
}

const MOST_PROFILED = 100;
const NUMBER = /^[\p{Nd}\s.,%/:+#-]+$/u;
const CODE =
  /^(?:https?:|www\.)|^_+$|^\S+\.(?:png|jpe?g|gif|svg|webp|mp3|wav|ogg)$|^(?=\S*\d)[\w+.:#-]+$/i;
const FLAG = /^(?:true|false|yes|no|x|null|n\/a)$/i;

function kindOf(values: readonly string[]): Kind {
  const mostly = (test: (value: string) => boolean): boolean => shareOf(values, test) >= 0.8;
  if (values.length === 0) return 'empty';
  if (mostly((value) => NUMBER.test(value))) return 'number';
  if (mostly((value) => CODE.test(value) || isNote(value) || isLevel(value) || isSection(value)))
    return 'code';
  if (values.length > 2 && mostly((value) => FLAG.test(value))) return 'code';
  if (mostly((value) => !/[\p{L}\d]/u.test(value))) return 'picture';
  return values.length >= 3 && new Set(values).size <= values.length / 2 ? 'label' : 'text';
}

export function profilesOf(sample: readonly Row[]): Profile[] {
  const width = Math.min(MOST_PROFILED, Math.max(0, ...sample.map(({ cells }) => cells.length)));
  return Array.from({ length: width }, (_, index) => {
    const cells = sample.map((row) => {
      const cell = (row.cells[index] ?? '').trim();
      // A bullet with nothing after it counts as numbering.
      return cell && (withoutMarker(cell) || '0');
    });
    const values = cells.filter(Boolean);
    return {
      number: index + 1,
      kind: kindOf(values),
      cells,
      values,
      words: averageWords(values),
      isLatin: shareOf(values, isLatin) >= 0.5,
    };
  });
}

export const isCoded = (cell: string): boolean => NUMBER.test(cell) || CODE.test(cell);
