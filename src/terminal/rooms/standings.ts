import { ROOM_TEXT } from '../../messages/rooms.js';
import { ROUND_TEXT } from '../../messages/web.js';
import type { RoomState } from '../../play/rooms/client.js';
import type { Seat } from '../../play/rooms/protocol.js';
import { winnersOf } from '../../play/rooms/scene.js';

const LEADERS = 5;

/** The leaders and the player, and at the end who won and what the player missed. */
export function standingLines(
  { overview }: RoomState,
  { phase, you, rules, missed }: Seat,
): string[] {
  const standings = overview?.standings ?? [];
  if (phase !== 'result' && phase !== 'finished') return [];
  return [
    ...(phase === 'finished' ? [winnersOf(standings, rules)] : []),
    ...standings
      .filter(({ id, solved }, index) => solved > 0 && (index < LEADERS || id === you))
      .map((each) => `${each.rank}. ${each.name}: ${ROOM_TEXT.tally(each, rules.mode === 'duel')}`),
    ...(missed.length > 0
      ? [`${ROUND_TEXT.missedWords}: ${missed.map(({ text }) => text).join(', ')}`]
      : []),
  ];
}
