/** A room is stored as lines of JSON: how it was opened, then each request that changed it. */
import { formatOf } from '../match/formats.js';
import { openingFrom1 } from './format-1.js';
import { decideIn, type HomeworkOpening, openHomework } from './homework.js';
import { type Opening, openRoom, type Room, type RoomChange, type TimedRequest } from './room.js';

const FORMAT = 2;

export const openingLine = (opening: Opening | HomeworkOpening): string =>
  JSON.stringify({ format: FORMAT, ...opening });

export function roomFrom(line: string): Room | 'newer-room' | 'damaged-room' {
  try {
    const stored = JSON.parse(line);
    if (stored.format > FORMAT) return 'newer-room';
    if (stored.homework) {
      const opened = openHomework(stored);
      return opened.ok ? opened.value.room : 'damaged-room';
    }
    const room = openRoom(stored.format === 1 ? openingFrom1(stored) : stored);
    return formatOf(room.match) && Array.isArray(room.cards) ? room : 'damaged-room';
  } catch {
    return 'damaged-room';
  }
}

/** Undefined if the line is damaged. */
export function replayLine(
  room: Room,
  line: string,
): { request: TimedRequest; change: RoomChange } | undefined {
  try {
    const request: TimedRequest = JSON.parse(line);
    const verdict = decideIn(room, request);
    if (verdict.ok && verdict.value.room.version > room.version)
      return { request, change: verdict.value };
    // A seat's id is the version at which it joined, so even a line that does nothing must count.
    return { request, change: { room: { ...room, version: room.version + 1 }, events: [] } };
  } catch {
    return undefined;
  }
}
