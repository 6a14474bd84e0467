/** A room in line mode. It moves on by itself, so news is printed while a line is awaited. */
import { PLAY_TEXT } from '../../messages/games.js';
import { ROOM_TEXT, TURN_WARNING_MS } from '../../messages/rooms.js';
import { missedLine } from '../../play/board.js';
import { troubleOf } from '../../play/rooms/client.js';
import type { Seat } from '../../play/rooms/protocol.js';
import type { Options } from '../cli/options.js';
import { drawView } from '../draw/drawings.js';
import { isTerminal, STDIN } from '../io/descriptors.js';
import { print } from '../io/output.js';
import { countLine } from '../line/boards.js';
import { actionFor, lineTheme } from '../line/index.js';
import type { LineInput } from '../line/input.js';
import { boardLine } from '../line/lines.js';
import { standingLines } from './standings.js';
import type { Visit } from './visit.js';

function linesFor({ state, scene }: Visit, options: Options): string[] {
  const { seat } = state;
  if (troubleOf(state) || !seat || !scene) return [troubleOf({ ...state, waiting: 0 })];
  const { ask, view, message, clue, result, question, tone } = scene;
  if (!view || ask === 'solution' || ask === 'spaces')
    return [message, ...standingLines(state, seat), question];

  const theme = lineTheme(options) && (options.theme ?? seat.rules.theme);
  return [
    ...(theme && tone === 'miss' ? drawView(theme, view) : []),
    message,
    boardLine(view, { spoken: options['screen-reader'] === true }),
    countLine(view),
    result.length === 0 ? missedLine(view) : '',
    seat.timeLeft === null ? '' : `${ROOM_TEXT.timer}: ${ROOM_TEXT.timeLeft(seat.timeLeft)}`,
    clue ? PLAY_TEXT.clue(clue) : '',
    ...result,
    ...standingLines(state, seat),
    question,
  ];
}

export async function playByLine(visit: Visit, input: LineInput, options: Options): Promise<void> {
  let [shown, round, version] = ['', 0, 0];

  let warning: NodeJS.Timeout | undefined;
  const say = input.interrupt ?? print;

  function warnOfTurnsEnd({ turn, you, turnTimeLeft }: Seat): void {
    clearTimeout(warning);
    if (turn !== you || turnTimeLeft === null) return;
    const left = Math.min(turnTimeLeft, TURN_WARNING_MS);
    warning = setTimeout(() => say([ROOM_TEXT.turnEnds(left)]), turnTimeLeft - left).unref();
  }

  function show(): void {
    const { seat, waiting, link } = visit.state;
    if (seat && seat.version !== version) warnOfTurnsEnd(seat);
    version = seat?.version ?? 0;
    // A command's reply is on its way.
    if (visit.fault || (waiting > 0 && link === 'connected')) return;
    const lines = linesFor(visit, options).filter((line) => line.trim() !== '');
    const isNewRound = seat?.phase === 'playing' && seat.round !== round;
    const opening = isNewRound ? [PLAY_TEXT.round(seat.roundInMatch), ROOM_TEXT.commands] : [];
    if (isNewRound) round = seat.round;
    if (isNewRound || lines.join() !== shown) say([...opening, ...lines]);
    shown = lines.join();
  }

  visit.onChange = show;
  show();
  while (!visit.fault) {
    // A script's lines wait until they can be played.
    if (!isTerminal(STDIN))
      await visit.until(
        () => visit.scene?.ask !== 'waiting' || visit.state.seat?.phase === 'finished',
      );
    const line = await Promise.race([
      input.read(() => visit.scene?.ask === 'secret'),
      visit.until(() => false),
    ]);
    const action = line !== undefined && visit.scene && actionFor(line, visit.scene);
    if (!action || action.kind === 'quit') return;
    // Every line gets an answer, even one that changes nothing.
    shown = '';
    await Promise.race([visit.act(action), visit.until(() => false)]);
  }
}
