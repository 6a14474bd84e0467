/** A room in line mode. It moves on by itself, so news is printed while a line is awaited. */
import { lineText } from '../../i18n/text/line.js';
import { roomText } from '../../i18n/text/room.js';
import { missedLine } from '../../present/letters.js';
import { clock, TURN_WARNING_MS, troubleOf, turnWarning } from '../../present/room.js';
import type { Screen } from '../../present/screen.js';
import { isTerminal, STDIN } from '../io/descriptors.js';
import { print } from '../io/output.js';
import { inputFor } from '../line/commands.js';
import type { LineInput } from '../line/input.js';
import { type LineStyle, newsLines, questionLines, styleFor } from '../line/lines.js';
import type { RoomPlay } from './enter.js';
import { leaderLines } from './standings.js';

function linesFor(screen: Screen, style: LineStyle): string[] {
  const { board, ending, view, ask } = screen;
  const isInPlay = board && !ending && ask !== 'spaces' && ask !== 'solution';
  const timeLeft = view.timeLeft === null ? '' : roomText.timeLeft({ time: clock(view.timeLeft) });
  return [
    ...newsLines(screen, style),
    ...(isInPlay ? [missedLine(board), timeLeft] : []),
    ...leaderLines(screen),
    ...questionLines(screen, style),
  ].filter(Boolean);
}

export async function playByLine(
  { client, controller, options }: RoomPlay,
  input: LineInput,
): Promise<void> {
  const say = input.interrupt ?? print;
  const style = await styleFor(options, controller.screen.view.settings.theme);
  let shown = '';
  let warning: { view: Screen['view']; timer: NodeJS.Timeout | undefined } | undefined;
  let wake = (): void => {};

  /** Also resolves once there is a fault. */
  const until = (isReady: () => boolean) =>
    new Promise<undefined>((resolve) => {
      wake = () => (isReady() || client.connection.fault) && resolve(undefined);
      wake();
    });

  function warnOfTurnsEnd({ view }: Screen): void {
    if (warning?.view === view) return;
    clearTimeout(warning?.timer);
    const left = view.turn === view.you ? view.turnTimeLeft : null;
    const warn = (): void => say([turnWarning(Math.min(left ?? 0, TURN_WARNING_MS))]);
    const timer = left === null ? undefined : setTimeout(warn, Math.max(0, left - TURN_WARNING_MS));
    warning = { view, timer: timer?.unref() };
  }

  function show(): void {
    const { connection } = client;
    warnOfTurnsEnd(controller.screen);
    // A command's reply is on its way.
    if (connection.fault || (connection.waiting > 0 && connection.link === 'connected')) return;
    const trouble = troubleOf({ ...connection, waiting: 0 });
    const lines = trouble ? [trouble] : linesFor(controller.screen, style);
    // The same lines again are news only if they answer something new.
    const latest = [trouble || controller.screen.newsId, ...lines].join('\n');
    if (latest !== shown) say(lines);
    shown = latest;
  }

  client.onChange = () => {
    show();
    wake();
  };
  say([lineText.commands()]);
  show();
  while (!client.connection.fault) {
    // A script's lines wait until they can be played.
    if (!isTerminal(STDIN))
      await until(
        () => controller.screen.ask !== 'waiting' || controller.screen.view.phase === 'finished',
      );
    const read = input.read(() => controller.screen.ask === 'secret');
    const line = await Promise.race([read, until(() => false)]);
    const given = line === undefined ? undefined : inputFor(line, controller.screen);
    if (!given || given.kind === 'quit') return;
    await Promise.race([controller.input(given).then(show), until(() => false)]);
  }
}
