/** A seat in a room as lines of text. */
import { PLAY_TEXT } from '../../messages/games.js';
import { ROOM_FAULTS, ROOM_TEXT } from '../../messages/rooms.js';
import type { RoomState } from '../../play/rooms/client.js';
import type { Seat } from '../../play/rooms/protocol.js';
import { type Draft, roomScene } from '../../play/rooms/scene.js';
import { draw } from '../drawings.js';
import type { Options } from '../options.js';
import { countLine } from './boards.js';
import { lineTheme } from './index.js';
import { boardLine } from './lines.js';

export const isSetting = ({ phase, setter, you }: Seat): boolean =>
  phase === 'setting' && setter === you;

export function roomLines(state: RoomState, draft: Draft, options: Options): string[] {
  const { seat, link, overview, refusal } = state;
  if (link === 'retrying') return [ROOM_FAULTS['store-down']];
  if (link !== 'connected' || !seat) return [ROOM_TEXT.connecting];
  if (isSetting(seat)) return [refusal, ROOM_TEXT.yourSecret].filter(Boolean);

  const { view, message, clue, result, question, tone } = roomScene(state, seat, draft);
  const theme = lineTheme(options) && (options.theme ?? seat.rules.theme);
  const isOver = seat.phase === 'result' || seat.phase === 'finished';
  const opening =
    view?.turns.length === 0 && !isOver
      ? [PLAY_TEXT.round(seat.roundInMatch), ROOM_TEXT.commands]
      : [];
  return [
    ...opening,
    ...(view && theme && tone === 'miss'
      ? draw(theme, view.missesAllowed - view.missesLeft, view.missesAllowed)
      : []),
    message,
    ...(view
      ? [boardLine(view, { spoken: options['screen-reader'] === true }), countLine(view)]
      : []),
    seat.timeLeft === null ? '' : `${ROOM_TEXT.timer}: ${ROOM_TEXT.timeLeft(seat.timeLeft)}`,
    clue ? PLAY_TEXT.clue(clue) : '',
    ...result,
    ...(isOver ? (overview?.standings ?? []) : []).map(({ rank, name, solved, misses }) =>
      ROOM_TEXT.standing(rank, name, solved, misses),
    ),
    question,
  ].filter((line) => line.trim() !== '');
}
