import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MatchEvent } from '../../../match/change.js';
import type { Screen } from '../../../present/screen.js';
import { afterPaint } from '../after-paint.js';

/** Hears the match's events once each, after they are on the screen. Those from before a reload are past. */
export function useEvents(screen: Screen, listen: (event: MatchEvent) => void): void {
  const heard = useRef(screen.newsId);
  useLayoutEffect(() => {
    if (heard.current !== screen.newsId) afterPaint(() => screen.events.forEach(listen));
    heard.current = screen.newsId;
  }, [screen.newsId]);
}
