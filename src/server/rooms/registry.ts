/** The rooms that this process holds in memory: those with a socket in them, now or lately. */
import type { Server } from 'socket.io';
import { log } from '../log.js';
import { Audience } from './audience.js';
import type { Clock } from './clock.js';
import { LiveRoom } from './live-room.js';
import { Presence } from './presence.js';
import type { Store } from './store.js';

/** So that entering again and again doesn't load a room each time. */
const LINGER_MS = 60_000;
/** So that memory follows the rooms in use, however many are visited in that time. */
const MAX_LINGERING = 50;

export interface Held {
  readonly code: string;
  readonly live: LiveRoom;
  readonly audience: Audience;
  readonly presence: Presence;
  holds: number;
  watching?: Promise<() => void> | undefined;
}

export class Registry {
  private readonly rooms = new Map<string, Held>();
  /** Those that nobody holds, oldest first. */
  private readonly lingering = new Map<Held, NodeJS.Timeout>();
  private readonly io: Server;
  private readonly store: Store;
  private readonly clock: Clock;

  constructor(io: Server, store: Store, clock: Clock) {
    this.io = io;
    this.store = store;
    this.clock = clock;
    clock.onOutage = () => {
      for (const { live, audience } of this.rooms.values())
        if (typeof live.room === 'object') audience.correctClocks(live.room);
    };
  }

  get size(): number {
    return this.rooms.size;
  }

  /** Each hold that succeeds needs a `release`. */
  async hold(code: string): Promise<Held> {
    const held = this.rooms.get(code) ?? this.open(code);
    this.rooms.set(code, held);
    held.holds++;
    this.stopLingering(held);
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
      this.release(held);
      throw error;
    }
  }

  release(held: Held): void {
    if (--held.holds > 0) return;
    if (held.live.room === 'no-room') this.forget(held);
    else this.lingering.set(held, setTimeout(() => this.forget(held), LINGER_MS).unref());
    const [oldest] = this.lingering.keys();
    if (oldest && this.lingering.size > MAX_LINGERING) this.forget(oldest);
  }

  /** Waits for whatever is being stored. */
  async close(): Promise<void> {
    await Promise.all(Array.from(this.rooms.values(), ({ live }) => live.close()));
    for (const { audience } of this.rooms.values()) audience.stop();
  }

  private stopLingering(held: Held): void {
    clearTimeout(this.lingering.get(held));
    this.lingering.delete(held);
  }

  private forget(held: Held): void {
    const { code, audience, live, watching } = held;
    this.stopLingering(held);
    this.rooms.delete(code);
    audience.stop();
    live.close();
    watching?.then(
      (stop) => stop(),
      () => {},
    );
  }

  private open(code: string): Held {
    const audience = new Audience(this.io, this.clock);
    const live = new LiveRoom(code, this.store, this.clock, {
      onChange(before, change, request) {
        audience.tell(before, change, request);
        if (before.match.seats !== change.room.match.seats) presence.correct(change.room);
      },
      onLoss(why) {
        // Nobody can enter it, so its code is no longer a secret.
        if (why === 'damaged-room') log('error', 'room-damaged', { code });
        if (why === 'rewound') log('error', 'room-rewound');
        audience.dismiss(why);
      },
    });
    const presence = new Presence(live, audience);
    return { code, live, audience, presence, holds: 0 };
  }
}
