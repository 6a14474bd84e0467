/** A room in the full screen, drawn again whenever the server has news. */
import { roomText } from '../../i18n/text/room.js';
import { DEFAULT_THEME } from '../../match/themes.js';
import { refusedNews } from '../../present/news.js';
import { clock, troubleOf, turnWarning } from '../../present/room.js';
import type { Screen } from '../../present/screen.js';
import { openDisplay } from '../screen/display.js';
import { frame } from '../screen/frame.js';
import { keyHint } from '../screen/key-hints.js';
import type { Pending } from '../screen/keys.js';
import { playOn } from '../screen/play.js';
import { hintLine, paint, type Size, wrapCentred } from '../screen/style.js';
import type { RoomPlay } from './enter.js';
import { leaderLines } from './standings.js';

const TICK_MS = 1000;

/** For the lobby, another player's secret and the end of a match. */
function waitingFrame(texts: readonly string[], { columns, rows }: Size): string[] {
  const lines = texts.flatMap((text) => (text ? wrapCentred(text, columns) : ['']));
  return [...lines.slice(0, rows - 2), '', hintLine([keyHint('quit')], columns)];
}

export async function playOnScreen(
  { client, controller, options }: RoomPlay,
  code: string,
): Promise<void> {
  const display = openDisplay();
  let heard = { view: controller.screen.view, at: Date.now() };

  function render(screen: Screen, pending: Pending, size: Size): string[] {
    const { view, board, ask } = screen;
    if (heard.view !== view) heard = { view, at: Date.now() };
    const now = (left: number | null) => left && Math.max(0, left - (Date.now() - heard.at));
    const [timeLeft, trouble] = [now(view.timeLeft), troubleOf(client.connection)];
    const title = roomText.room({ code });
    if (!board && ask === 'waiting' && !pending.overlay)
      return waitingFrame(
        [paint('accent', title), '', trouble || screen.question, '', ...leaderLines(screen)],
        size,
      );

    const time = timeLeft === null ? '' : `[${clock(timeLeft)}]`;
    const turn = [time, screen.turn, turnWarning(now(view.turnTimeLeft))].filter(Boolean).join(' ');
    const shown = screen.with({ title, turn, news: trouble ? refusedNews(trouble) : screen.news });
    return frame(shown, pending, options.theme ?? view.settings.theme ?? DEFAULT_THEME, size);
  }

  client.onChange = display.redraw;
  controller.onChange = display.redraw;
  const ticker = setInterval(display.redraw, TICK_MS);
  try {
    await playOn(display, { controller, render, isOver: () => client.connection.fault !== null });
  } finally {
    clearInterval(ticker);
    display.close();
  }
}
