import { ROOM_TEXT } from '../../messages/rooms.js';
import { ROUND_TEXT } from '../../messages/web.js';
import type { RoomState } from '../../play/rooms/client.js';
import type { Seat } from '../../play/rooms/protocol.js';
import { placeOf, winnersOf } from '../../play/rooms/scene.js';

const LEADERS = 5;

/** What concerns the player comes before the leaders, who are what a small window cuts. */
export function standingLines(state: RoomState, seat: Seat): string[] {
  const { phase, rules, missed } = seat;
  const standings = state.overview?.standings ?? [];
  if (phase !== 'result' && phase !== 'finished') return [];
  return [
    phase === 'finished' ? winnersOf(standings, rules) : '',
    placeOf(state, seat),
    missed.length > 0
      ? `${ROUND_TEXT.missedWords}: ${missed.map(({ text }) => text).join(', ')}`
      : '',
    ...standings
      .slice(0, LEADERS)
      .filter(({ solved }) => solved > 0)
      .map((each) => `${each.rank}. ${each.name}: ${ROOM_TEXT.tally(each, rules.mode === 'duel')}`),
  ].filter(Boolean);
}
