/** A menu in the full screen: arrows and Enter, or a choice's own key. */

import { screenText } from '../../i18n/text/screen.js';
import type { Theme } from '../../match/themes.js';
import { DRAWING_WIDTH, drawEnding } from '../draw/drawings.js';
import { padEnd, widthOf } from '../draw/width.js';
import type { Menu } from '../front-end.js';
import type { Display } from './display.js';
import { keyHint } from './key-hints.js';
import {
  centreBlock,
  hintLine,
  indentToCentre,
  paint,
  type Size,
  SYMBOLS,
  wrapCentred,
} from './style.js';

export async function choose<Value>(
  display: Display,
  menu: Menu<Value>,
): Promise<Value | undefined> {
  const { choices } = menu;
  let cursor = 0;
  let typed = '';
  for (;;) {
    const key = await display.showUntilKey((size) => menuFrame(menu, cursor, size));
    if (key.name === 'end' || key.name === 'escape') return undefined;
    if (key.name === 'enter') return choices[cursor]?.value;
    if (key.name === 'up') cursor = (cursor + choices.length - 1) % choices.length;
    if (key.name === 'down' || key.name === 'tab') cursor = (cursor + 1) % choices.length;

    const pressed = key.name === 'text' ? key.text.toLowerCase() : '';
    const place = (text: string): number => choices.findIndex((choice) => choice.key === text);
    typed = pressed && place(typed + pressed) >= 0 ? typed + pressed : pressed;
    if (place(typed) < 0) continue;
    cursor = place(typed);
    // In a long menu 1 may be the start of 12, so every number waits for Enter.
    if (choices.every((choice) => choice.key.length === 1)) return choices[cursor]?.value;
  }
}

const widest = (texts: readonly string[]): number =>
  Math.max(...texts.map((text) => widthOf(text)));

function menuFrame(
  { title, choices }: Menu<unknown>,
  cursor: number,
  { columns, rows }: Size,
): string[] {
  const keyWidth = widest(choices.map(({ key }) => key));
  const nameWidth = widest(choices.map(({ name }) => name));
  const detailRoom = columns - keyWidth - nameWidth - 7;
  const lines = choices.map(({ key, name, detail = '' }, index) => {
    const pointer = index === cursor ? SYMBOLS.pointer : ' ';
    const label = `${pointer} ${key.toUpperCase().padStart(keyWidth)}  ${padEnd(name, nameWidth)}`;
    const shown = widthOf(detail) <= detailRoom ? detail : (detail.split(':')[0] ?? '');
    return `${paint(index === cursor ? 'accent' : 'plain', label)}   ${paint('faint', shown)}`;
  });

  const gap = rows >= 14 ? [''] : [];
  const top = [
    indentToCentre(paint('accent', screenText.name()), columns),
    ...gap,
    ...wrapCentred(title, columns),
    ...gap,
  ];
  const room = Math.max(1, rows - top.length - gap.length - 1);
  const first = Math.max(0, Math.min(cursor - Math.floor(room / 2), lines.length - room));
  const hints = hintLine([keyHint('move'), keyHint('choose'), keyHint('back')], columns);
  const list = centreBlock(lines, columns).slice(first, first + room);
  const preview = choices[cursor]?.preview;
  const body = preview && withPreview(lines.slice(first, first + room), preview, columns);
  return [...top, ...(body ?? list), ...gap, hints];
}

/** Undefined if the picture doesn't fit beside the list. */
function withPreview(list: readonly string[], theme: Theme, columns: number): string[] | undefined {
  const picture = drawEnding(theme, 'won');
  const listWidth = widest(list);
  if (list.length < picture.length || listWidth + DRAWING_WIDTH > columns) return undefined;
  const top = Math.floor((list.length - picture.length) / 2);
  const lines = list.map((line, row) => padEnd(line, listWidth) + (picture[row - top] ?? ''));
  return centreBlock(lines, columns);
}
