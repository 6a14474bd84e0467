/** The sockets that this process has in one room, and what each is sent when the room changes. */
import type { Server, Socket } from 'socket.io';
import { roundsPlanned } from '../../match/match.js';
import { dueAt, turnDeadline } from '../../match/turns.js';
import {
  guestWith,
  isRemoved,
  type Room,
  type RoomChange,
  type TimedRequest,
} from '../../rooms/room.js';
import type { Clock } from './clock.js';
import type { Protocol } from './protocols.js';

/** A race changes with every guess, and sending each to everyone would grow with the square of the class. */
const OVERVIEW_MS = 700;

/** Uneven, so that rooms that start together don't all send in the same instant for ever after. */
const overviewDelay = (): number => OVERVIEW_MS * (0.5 + Math.random());

export interface Member {
  readonly key: string;
  /** Null for the host. */
  readonly seat: number | null;
  readonly protocol: Protocol;
}

const hasMovedOn = ({ match: was, locked }: Room, { match: is, locked: isLocked }: Room) =>
  locked !== isLocked ||
  was.phase !== is.phase ||
  was.roundId !== is.roundId ||
  was.turn !== is.turn ||
  was.setter !== is.setter;

const changesEveryView = ({ match: was }: Room, { match: is }: Room) =>
  was.current?.board !== is.current?.board ||
  was.current?.clueShown !== is.current?.clueShown ||
  turnDeadline(was) !== turnDeadline(is) ||
  roundsPlanned(was) !== roundsPlanned(is);

export class Audience {
  private readonly members = new Map<Socket, Member>();
  /** The command that each socket is waiting on. It gets that update in the reply instead. */
  private readonly sending = new Map<Socket, string>();
  private timer: NodeJS.Timeout | undefined;
  private latest: Room | undefined;
  /** Whether the next overview has more in it than how the race is going. */
  private isOverviewForAll = false;
  private readonly io: Server;
  private readonly clock: Clock;

  constructor(io: Server, clock: Clock) {
    this.io = io;
    this.clock = clock;
  }

  get keys(): Set<string> {
    return new Set(Array.from(this.members.values(), ({ key }) => key));
  }

  add(socket: Socket, member: Member, room: Room): void {
    this.members.set(socket, member);
    if (!room.homework) socket.emit('overview', member.protocol.overview(room));
  }

  remove(socket: Socket): void {
    this.members.delete(socket);
  }

  /** Where the room has only gone back, a dropped connection makes any client enter again. */
  dismiss(why: 'no-room' | 'damaged-room' | 'rewound'): void {
    for (const socket of this.members.keys()) {
      this.remove(socket);
      if (why === 'rewound') {
        socket.emit('rewound');
        socket.conn.close();
      } else socket.emit('ended', why);
    }
    this.latest = undefined;
  }

  whileSending<Value>(socket: Socket, id: string, send: () => Promise<Value>): Promise<Value> {
    this.sending.set(socket, id);
    return send().finally(() => this.sending.delete(socket));
  }

  tell(before: Room, change: RoomChange, request: TimedRequest): void {
    if (this.members.size === 0) return;
    const { room } = change;
    const command = request.kind === 'command' ? request : undefined;
    if (room.guests.length < before.guests.length) this.showOut(room);
    const isUrgent = hasMovedOn(before, room);
    const isForAll = isUrgent || changesEveryView(before, room);
    const hasNewSeats = before.match.seats !== room.match.seats;
    // In homework nobody but the teacher hears of anyone else.
    const isForHost =
      room.homework && (hasNewSeats || change.events.some(({ kind }) => kind === 'round-ended'));
    if (!room.homework) {
      this.latest = room;
      this.isOverviewForAll ||= isForAll || hasNewSeats;
      if (isUrgent || command?.key === room.hostKey) this.sendOverview();
      else this.timer ??= setTimeout(() => this.sendOverview(), overviewDelay());
    }

    for (const [socket, member] of this.members) {
      const isActor = member.key === command?.key;
      const isTold = isForAll || (isForHost && member.seat === null);
      if (isActor ? this.sending.get(socket) !== command.id : isTold)
        this.update(socket, member, change);
    }
  }

  /** Pages went on counting down through an outage. */
  correctClocks(room: Room): void {
    if (dueAt(room.match) === null) return;
    for (const [socket, member] of this.members) this.update(socket, member, { room, events: [] });
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private update(socket: Socket, { seat, protocol }: Member, change: RoomChange): void {
    socket.emit(protocol.updateName, protocol.update(change, seat, this.clock.now()));
  }

  private showOut(room: Room): void {
    for (const [socket, { key, seat, protocol }] of this.members) {
      if (seat === null || guestWith(room, key)) continue;
      this.remove(socket);
      socket.emit('ended', isRemoved(room, key) ? 'removed' : protocol.cleared);
    }
  }

  private sendOverview(): void {
    const { latest, isOverviewForAll } = this;
    this.stop();
    this.isOverviewForAll = false;
    if (!latest) return;
    const listeners = new Map<Protocol, string[]>();
    for (const [{ id }, { seat, protocol }] of this.members) {
      if (!isOverviewForAll && !protocol.followsRace(latest, seat)) continue;
      const ids = listeners.get(protocol) ?? [];
      ids.push(id);
      listeners.set(protocol, ids);
    }
    for (const [protocol, ids] of listeners)
      this.io.to(ids).emit('overview', protocol.overview(latest));
  }
}
