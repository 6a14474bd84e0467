import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** What A4 and Letter both have inside their margins: A4's width and Letter's height. */
const PAGE = { width: 180, height: 245 };

/** The size of the text in points, and the columns, from the roomiest to the least a child can write in. */
const SETTINGS = [
  [15, 1],
  [13, 1],
  [12, 1],
  [12, 2],
  [11, 1],
  [11, 2],
  [10, 1],
  [10, 2],
] as const;
const FOR_SEVERAL_PAGES = [12, 1] as const;

/** Gives a sheet the roomiest setting at which it fits one page. It is the same shape on the screen. */
export function useFittedSheet(): RefObject<HTMLElement | null> {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const sheet = ref.current;
    if (!sheet) return;
    const apply = ([points, columns]: readonly [number, number]): void => {
      sheet.style.setProperty('--points', String(points));
      sheet.style.setProperty('--columns', String(columns));
    };
    sheet.classList.add('measured');
    const fitting = SETTINGS.find((setting) => {
      apply(setting);
      return sheet.offsetHeight / sheet.offsetWidth <= PAGE.height / PAGE.width;
    });
    apply(fitting ?? FOR_SEVERAL_PAGES);
    sheet.classList.remove('measured');
  });
  return ref;
}
