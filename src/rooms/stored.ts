/** A room is stored as lines of JSON: how it was opened, then each request that changed it. */
import { openingFrom1 } from './format-1.js';
import {
  decide,
  type Opening,
  openRoom,
  type Room,
  type RoomChange,
  type TimedRequest,
} from './room.js';

const FORMAT = 2;

export const openingLine = (opening: Opening): string =>
  JSON.stringify({ format: FORMAT, ...opening });

export function roomFrom(line: string): Room | 'newer-room' {
  const stored = JSON.parse(line);
  if (stored.format > FORMAT) return 'newer-room';
  return openRoom(stored.format === 1 ? openingFrom1(stored) : stored);
}

/** A seat's id is the version at which it joined, so even a line that does nothing must count. */
export function replayRequest(room: Room, request: TimedRequest): RoomChange {
  const verdict = decide(room, request);
  return verdict.ok && verdict.value.room !== room
    ? verdict.value
    : { room: { ...room, version: room.version + 1 }, events: [] };
}
