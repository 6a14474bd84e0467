/** A room in the full screen, drawn again whenever the server has news. */
import { ROOM_TEXT } from '../../messages/rooms.js';
import { KEY_HINTS } from '../../messages/terminal.js';
import { ROUND_TEXT } from '../../messages/web.js';
import { troubleOf } from '../../play/rooms/client.js';
import type { Seat } from '../../play/rooms/protocol.js';
import { placeOf } from '../../play/rooms/scene.js';
import type { Scene } from '../../play/scene.js';
import type { Options } from '../cli/options.js';
import { type Controls, controlsFor, press } from '../screen/controls.js';
import { openDisplay } from '../screen/display.js';
import { frame } from '../screen/frame.js';
import { hintLine, paint, type Size, wrapCentred } from '../screen/style.js';
import { standingLines } from './standings.js';
import type { Visit } from './visit.js';

const TICK_MS = 1000;

/** For the lobby, another player's secret and the end of a match. */
function waitingFrame(texts: readonly string[], { columns, rows }: Size): string[] {
  const lines = texts.flatMap((text) => (text ? wrapCentred(text, columns) : ['']));
  return [...lines.slice(0, rows - 2), '', hintLine([KEY_HINTS.quit], columns)];
}

export async function playOnScreen(visit: Visit, options: Options): Promise<void> {
  const display = openDisplay();
  let heard = { news: -1, at: 0 };

  function render(seat: Seat, scene: Scene, controls: Controls, size: Size): string[] {
    const { state, address } = visit;
    if (heard.news !== state.news) heard = { news: state.news, at: Date.now() };
    const now = (left: number | null): number | null =>
      left && Math.max(0, left - (Date.now() - heard.at));
    const [timeLeft, trouble] = [now(seat.timeLeft), troubleOf(state)];
    const title = ROOM_TEXT.room(address.code);
    if (!scene.view && scene.ask === 'waiting' && !controls.overlay)
      return waitingFrame(
        [paint('accent', title), '', trouble || scene.question, '', ...standingLines(state, seat)],
        size,
      );

    const heading = [
      title,
      ROUND_TEXT.progress(seat.roundInMatch, seat.rules.rounds),
      placeOf(state, seat),
    ];
    const question = [
      timeLeft === null ? '' : `[${ROOM_TEXT.timeLeft(timeLeft)}]`,
      scene.question,
      ROOM_TEXT.turnEnds(now(seat.turnTimeLeft)),
    ];
    const shown: Scene = {
      ...scene,
      ...(trouble && { message: trouble, tone: 'warning', news: 'refused' }),
      question: question.filter(Boolean).join(' '),
      heading: heading.filter(Boolean),
    };
    return frame(shown, controls, options.theme ?? seat.rules.theme, size);
  }

  visit.onChange = display.redraw;
  const clock = setInterval(display.redraw, TICK_MS);
  try {
    for (let typing: { step: string; controls: Controls } | undefined; ; ) {
      const {
        scene,
        fault,
        state: { seat },
      } = visit;
      if (fault || !scene || !seat) return;
      // What has been typed or picked survives other players' news, but not a new question.
      const step = `${seat.round} ${scene.ask} ${scene.letter}`;
      const controls: Controls = typing?.step === step ? typing.controls : controlsFor(scene);
      const key = await display.showUntilKey((size) => render(seat, scene, controls, size));
      const outcome = press(scene, controls, key);
      if (key.name === 'end' || ('kind' in outcome && outcome.kind === 'quit')) return;
      typing = 'kind' in outcome ? undefined : { step, controls: outcome };
      // Not awaited, so that the screen goes on answering while the server is away.
      if ('kind' in outcome) void visit.act(outcome);
    }
  } finally {
    clearInterval(clock);
    display.close();
  }
}
