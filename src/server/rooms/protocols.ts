/** How a room is told to a client. Today's protocol is here, and each older one has its own file. */
import type * as v from 'valibot';
import type { MatchEvent } from '../../match/change.js';
import { standingsOf } from '../../match/results.js';
import type { Settings } from '../../match/settings.js';
import { eventsFor, viewFor } from '../../match/view.js';
import {
  CreateSchema,
  type NewRoom,
  type Overview,
  PROTOCOL,
  packStanding,
  type RoomRefusal,
  type Update,
} from '../../rooms/protocol.js';
import type { Room } from '../../rooms/room.js';

export interface Protocol {
  readonly number: number;
  readonly createSchema: v.GenericSchema<unknown, NewRoom>;
  /** The name of a seat's own message, and of its field in a reply. */
  readonly updateName: string;
  update(room: Room, seat: number | null, events: readonly MatchEvent[]): object;
  overview(room: Room): object;
  refusal(refusal: RoomRefusal, settings: Settings | undefined): object;
}

export const CURRENT_PROTOCOL: Protocol = {
  number: PROTOCOL,
  createSchema: CreateSchema,
  updateName: 'update',
  update: ({ version, locked, match }, seat, events): Update => ({
    version,
    locked,
    view: viewFor(match, seat, Date.now()),
    events: eventsFor(match, events, seat),
  }),
  overview: ({ version, match }): Overview => ({
    version,
    standings: standingsOf(match).map(packStanding),
  }),
  refusal: (refusal) => ({ ok: false, refusal }),
};
