/** The rooms that this process holds in memory: those with a socket in them. */
import type { Server, Socket } from 'socket.io';
import { Audience } from './audience.js';
import { LiveRoom } from './live-room.js';
import { Presence } from './presence.js';
import type { Store } from './store.js';

export interface Held {
  readonly live: LiveRoom;
  readonly audience: Audience;
  readonly presence: Presence;
  /** The socket waiting for each command's reply, by its key and id. */
  readonly senders: Map<string, Socket>;
}

export class Registry {
  private readonly rooms = new Map<
    string,
    Held & { holds: number; watching: Promise<() => void> | undefined }
  >();
  private readonly io: Server;
  private readonly store: Store;

  constructor(io: Server, store: Store) {
    this.io = io;
    this.store = store;
  }

  /** Each hold that succeeds needs a `release`. */
  async hold(code: string): Promise<Held> {
    const held = this.rooms.get(code) ?? { ...this.open(code), holds: 0, watching: undefined };
    this.rooms.set(code, held);
    held.holds++;
    try {
      held.watching ??= this.store.watch(code, () => held.live.refresh().catch(() => {}));
      await held.watching.catch((error: unknown) => {
        held.watching = undefined;
        throw error;
      });
      const isFirst = held.live.room === 'no-room';
      await held.live.refresh();
      const { room } = held.live;
      if (isFirst && !this.store.isShared && typeof room !== 'string') held.presence.callRoll(room);
      return held;
    } catch (error) {
      this.release(code);
      throw error;
    }
  }

  release(code: string): void {
    const held = this.rooms.get(code);
    if (!held || --held.holds > 0) return;
    this.rooms.delete(code);
    held.audience.stop();
    held.live.close();
    held.watching?.then(
      (stop) => stop(),
      () => {},
    );
  }

  /** Waits for whatever is being stored. */
  async close(): Promise<void> {
    await Promise.all(Array.from(this.rooms.values(), ({ live }) => live.close()));
    for (const { audience } of this.rooms.values()) audience.stop();
  }

  private open(code: string): Held {
    const audience = new Audience(this.io, code);
    const senders = new Map<string, Socket>();
    const live = new LiveRoom(code, this.store, {
      onChange(before, change, request) {
        const sender =
          request.kind === 'command' ? senders.get(request.key + request.id) : undefined;
        audience.tell(before, change, request, sender);
        if (before.match.seats !== change.room.match.seats) presence.correct(change.room);
      },
      onExpiry: () => audience.dismiss(),
    });
    const presence = new Presence(live, audience);
    return { live, audience, presence, senders };
  }
}
