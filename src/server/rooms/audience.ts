/** The sockets that this process has in one room, and what each is sent when the room changes. */
import type { Server, Socket } from 'socket.io';
import type { RoomEvent } from '../../play/rooms/events.js';
import type { Seat } from '../../play/rooms/protocol.js';
import { type Room, turnDeadlineOf } from '../../play/rooms/room.js';
import { seatOf } from '../../play/rooms/seats.js';
import { overviewOf } from '../../play/rooms/standings.js';

/** A race changes with every guess, and sending each to everyone would grow with the square of the class. */
const OVERVIEW_MS = 700;

/** Uneven, so that rooms that start together don't all send in the same instant for ever after. */
const overviewDelay = (): number => OVERVIEW_MS * (0.5 + Math.random());

export const seatFor = (room: Room, key: string): Seat =>
  seatOf(room, room.players.find((player) => player.key === key)?.id ?? null, Date.now());

export class Audience {
  /** Each socket's key. */
  private readonly members = new Map<Socket, string>();
  private timer: NodeJS.Timeout | undefined;
  private latest: Room | undefined;
  private readonly io: Server;
  private readonly code: string;

  constructor(io: Server, code: string) {
    this.io = io;
    this.code = code;
  }

  add(socket: Socket, key: string, room: Room): void {
    this.members.set(socket, key);
    socket.join(this.code);
    socket.emit('overview', overviewOf(room));
  }

  has(key: string): boolean {
    return [...this.members.values()].includes(key);
  }

  /** Tells everyone that the room is gone. */
  dismiss(): void {
    for (const socket of this.members.keys()) {
      this.remove(socket);
      socket.emit('ended', 'no-room');
    }
    this.latest = undefined;
  }

  remove(socket: Socket): void {
    this.members.delete(socket);
    socket.leave(this.code);
  }

  /** The sender of a command, if it is on this process, gets its seat in the reply instead. */
  tell(before: Room, after: Room, event: RoomEvent, sender: Socket | undefined): void {
    if (this.members.size === 0) return;
    const isNews = (['phase', 'round', 'locked', 'turn', 'setter'] as const).some(
      (field) => before[field] !== after[field],
    );
    const isForAll =
      isNews ||
      before.contest?.shared !== after.contest?.shared ||
      turnDeadlineOf(before) !== turnDeadlineOf(after);
    this.latest = after;
    const isHostsChange = event.kind === 'command' && event.key === after.hostKey;
    if (isNews || isHostsChange) this.sendOverview();
    else this.timer ??= setTimeout(() => this.sendOverview(), overviewDelay());

    for (const [socket, key] of this.members) {
      if (after.removedKeys.includes(key)) {
        this.remove(socket);
        socket.emit('ended', 'removed');
      } else if (
        socket !== sender &&
        (isForAll || (event.kind === 'command' && event.key === key))
      ) {
        socket.emit('seat', seatFor(after, key));
      }
    }
  }

  private sendOverview(): void {
    this.stop();
    if (this.latest) this.io.to(this.code).emit('overview', overviewOf(this.latest));
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
