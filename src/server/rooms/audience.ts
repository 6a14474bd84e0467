/** The sockets that this process has in one room, and what each is sent when the room changes. */
import type { Server, Socket } from 'socket.io';
import { turnDeadline } from '../../match/turns.js';
import type { Room, RoomChange, TimedRequest } from '../../rooms/room.js';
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

export class Audience {
  private readonly members = new Map<Socket, Member>();
  /** Each protocol that has been spoken here has a channel of its own for the overview. */
  private readonly protocols = new Set<Protocol>();
  private timer: NodeJS.Timeout | undefined;
  private latest: Room | undefined;
  private readonly io: Server;
  private readonly code: string;

  constructor(io: Server, code: string) {
    this.io = io;
    this.code = code;
  }

  add(socket: Socket, member: Member, room: Room): void {
    this.members.set(socket, member);
    this.protocols.add(member.protocol);
    socket.join(this.channel(member.protocol));
    socket.emit('overview', member.protocol.overview(room));
  }

  has(key: string): boolean {
    return [...this.members.values()].some((member) => member.key === key);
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
    for (const protocol of this.protocols) socket.leave(this.channel(protocol));
  }

  /** The sender of a command, if it is on this process, gets its update in the reply instead. */
  tell(before: Room, { room, events }: RoomChange, request: TimedRequest, sender?: Socket): void {
    if (this.members.size === 0) return;
    const [was, is] = [before.match, room.match];
    const hasMovedOn =
      before.locked !== room.locked ||
      (['phase', 'roundId', 'turn', 'setter'] as const).some((field) => was[field] !== is[field]);
    const isForAll =
      hasMovedOn ||
      was.current?.board !== is.current?.board ||
      was.current?.clueShown !== is.current?.clueShown ||
      turnDeadline(was) !== turnDeadline(is);
    const actor = request.kind === 'command' ? request.key : undefined;
    this.latest = room;
    if (hasMovedOn || actor === room.hostKey) this.sendOverview();
    else this.timer ??= setTimeout(() => this.sendOverview(), overviewDelay());

    for (const [socket, { key, seat, protocol }] of this.members) {
      if (room.removedKeys.includes(key)) {
        this.remove(socket);
        socket.emit('ended', 'removed');
      } else if (socket !== sender && (isForAll || actor === key)) {
        socket.emit(protocol.updateName, protocol.update(room, seat, events));
      }
    }
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private channel({ number }: Protocol): string {
    return `${this.code} ${number}`;
  }

  private sendOverview(): void {
    this.stop();
    if (!this.latest) return;
    for (const protocol of this.protocols)
      this.io.to(this.channel(protocol)).emit('overview', protocol.overview(this.latest));
  }
}
