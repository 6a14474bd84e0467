/** How a room is told to a client. Today's protocol is here, and each older one has its own file. */
import type * as v from 'valibot';
import { partOf } from '../../match/match.js';
import { standingsOf } from '../../match/results.js';
import type { Settings } from '../../match/settings.js';
import { eventsFor, viewFor } from '../../match/view.js';
import { homeworkFor } from '../../rooms/homework.js';
import { packBoard, packStanding } from '../../rooms/packing.js';
import {
  CreateSchema,
  type Desk,
  type NewRoom,
  type Overview,
  PROTOCOL,
  type RoomRefusal,
  type Update,
} from '../../rooms/protocol.js';
import { type Room, type RoomChange, seatIn } from '../../rooms/room.js';

export interface Protocol {
  readonly number: number;
  readonly hasHomework: boolean;
  readonly createSchema: v.GenericSchema<unknown, NewRoom>;
  /** The name of a seat's own message, and of its field in a reply. */
  readonly updateName: string;
  /** Why a seat has ended, when the host has cleared it. */
  readonly cleared: string;
  update(change: RoomChange, seat: number | null, now: number): object;
  overview(room: Room): object;
  /** Whether a seat is sent the overview when only the rivals' boards have changed. */
  followsRace(room: Room, seat: number | null): boolean;
  refusal(refusal: RoomRefusal, settings: Settings | undefined): object;
}

const REMOVED_SHOWN = 20;

function deskOf({ match: { phase, roundId }, removed, trustedRound, lastResults }: Room): Desk {
  const liveRound = phase === 'playing' || phase === 'setting' ? roundId : undefined;
  return {
    removed: removed
      .slice(-REMOVED_SHOWN)
      .map(({ seat, name, veiledIn }) => ({ id: seat, name: veiledIn === liveRound ? null : name }))
      .reverse(),
    trustsSetter: trustedRound === roundId,
    hasLastResults: lastResults !== null,
  };
}

export const CURRENT_PROTOCOL: Protocol = {
  number: PROTOCOL,
  hasHomework: true,
  createSchema: CreateSchema,
  updateName: 'update',
  cleared: 'cleared',
  update({ room, events }, seat, now): Update {
    const { match, you } = seatIn(room, seat);
    const view = viewFor(match, you, now);
    return {
      version: room.version,
      locked: room.locked,
      view: { ...view, board: view.board && packBoard(view.board) },
      events: eventsFor(match, events, you),
      desk: seat === null ? deskOf(room) : undefined,
      homework: homeworkFor(room, seat),
    };
  },
  overview: ({ version, match }): Overview => ({
    version,
    standings: standingsOf(match).map(packStanding),
  }),
  // A player who is still guessing is shown no leaderboard.
  followsRace: ({ match: { current } }, seat) =>
    seat === null || !current || partOf(current, seat).endedAt !== undefined,
  refusal: (refusal) => ({ ok: false, refusal }),
};
