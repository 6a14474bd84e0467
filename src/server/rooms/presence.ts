/** Keeps a room's record of who is here in step with the sockets that this process has in it. */
import { guestWith, isHere, type Room } from '../../rooms/room.js';
import type { Audience } from './audience.js';
import type { LiveRoom } from './live-room.js';

/** Long enough for a reload not to cost a turn. */
export const GRACE_MS = 4000;

export class Presence {
  /** The latest visit of each player that this process has let in. */
  private readonly visits = new Map<string, number>();
  private readonly returning = new Set<string>();
  private readonly live: LiveRoom;
  private readonly audience: Audience;

  constructor(live: LiveRoom, audience: Audience) {
    this.live = live;
    this.audience = audience;
  }

  async arrive(key: string, name?: string): ReturnType<LiveRoom['submit']> {
    const verdict = await this.live.submit({ kind: 'arrive', key, name });
    const guest = verdict.ok && guestWith(verdict.value.room, key);
    if (guest) this.visits.set(key, guest.visit);
    return verdict;
  }

  /** Another tab may still have the seat open, and an arrival elsewhere outdates the visit. */
  async leave(key: string, visit = this.visits.get(key)): Promise<void> {
    if (visit !== undefined && !this.audience.keys.has(key))
      await this.live.submit({ kind: 'leave', key, visit });
  }

  /** For a room that only this process can have players in: those who don't come back have gone. */
  callRoll(room: Room): void {
    const present = room.guests.filter((guest) => isHere(room, guest));
    setTimeout(() => {
      for (const { key, visit } of present) this.leave(key, visit).catch(() => {});
    }, 2 * GRACE_MS).unref();
  }

  /** A slow turn, or a tab closed on another process, marks away a player who is still connected here. */
  correct(room: Room): void {
    for (const key of this.audience.keys) {
      const guest = guestWith(room, key);
      if (!guest || isHere(room, guest) || this.returning.has(key)) continue;
      this.returning.add(key);
      this.arrive(key)
        .catch(() => {})
        .finally(() => this.returning.delete(key));
    }
  }
}
