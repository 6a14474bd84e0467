/**
 * Some terminals reorder right-to-left text and some don't. So a row of cells is laid out here from
 * the left, with a mark after each right-to-left letter that keeps a terminal from moving it.
 */
import { directionOn } from '../../engine/keyboard.js';
import type { View } from '../../engine/view.js';

export const LEFT_TO_RIGHT_MARK = '\u200e';

export const fromTheLeft = <Cell>(cells: readonly Cell[], view: View): readonly Cell[] =>
  directionOn(view) === 'rtl' ? cells.toReversed() : cells;

export const pinned = (row: string): string =>
  row.replace(/[\u0590-\u06ff][\u0591-\u05c7\u064b-\u065f\u200c]*/g, `$&${LEFT_TO_RIGHT_MARK}`);
