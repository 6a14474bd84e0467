import { wrap } from '../draw/width.js';
import type { Display } from './display.js';
import { keyHint } from './key-hints.js';
import { centreBlock, hintLine } from './style.js';

/** Shows text a screenful at a time. Any key turns the page, and Esc leaves. */
export async function showPages(display: Display, paragraphs: readonly string[]): Promise<void> {
  for (let first = 0, next = 0, total = 1; first < total; ) {
    const key = await display.showUntilKey(({ columns, rows }) => {
      const wrapped = paragraphs.map((text) => wrap(text, columns));
      const lines = centreBlock(wrapped.flat(), columns);
      const last = first + Math.max(1, rows - 2);
      // A page ends with a whole paragraph, if one fits.
      const ends = wrapped.map((_, index) => wrapped.slice(0, index + 1).flat().length);
      [next, total] = [ends.findLast((each) => each > first && each <= last) ?? last, lines.length];
      return [
        ...lines.slice(first, next),
        '',
        hintLine([keyHint(next < total ? 'more' : 'carryOn')], columns),
      ];
    });
    // Nothing is drawn while keys are waiting, and then there is no page to turn.
    if (key.name === 'escape' || key.name === 'end' || next === 0) return;
    if (key.name !== 'redraw') first = next;
  }
}
