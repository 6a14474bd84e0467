/** One room in this process. It changes only after the store has the request, and one at a time. */
import { dueAt } from '../../match/turns.js';
import { decideIn } from '../../rooms/homework.js';
import { type Fault, fail } from '../../rooms/protocol.js';
import {
  guestWith,
  type Request,
  type Room,
  type RoomChange,
  type TimedRequest,
  unchanged,
  type Verdict,
} from '../../rooms/room.js';
import { replayLine, roomFrom } from '../../rooms/stored.js';
import type { Clock } from './clock.js';
import { giveWay, inSlices } from './give-way.js';
import { MAX_LINES } from './limits.js';
import type { Store } from './store.js';

const PAGE_LINES = 50;
const RETRY_MS = 1000;
const EXPIRY_CHECK_MS = 600_000;

interface Listener {
  onChange(before: Room, change: RoomChange, request: TimedRequest): void;
  /** The store no longer has what the players were told. */
  onLoss(why: 'no-room' | 'rewound' | 'damaged-room'): void;
}

export class LiveRoom {
  room: Room | Fault = 'no-room';
  private length = 0;
  private lastLine = '';
  /** Whether the store may hold something other than what was last read. */
  private isBehind = false;
  private readonly done = new Set<string>();
  private queue: Promise<unknown> = Promise.resolve();
  private refreshing: Promise<unknown> | undefined;
  private timer: NodeJS.Timeout | undefined;
  private timerAt: number | null = null;
  private isClosed = false;
  private readonly code: string;
  private readonly store: Store;
  private readonly clock: Clock;
  private readonly listener: Listener;
  private readonly expiryCheck: NodeJS.Timeout;

  constructor(code: string, store: Store, clock: Clock, listener: Listener) {
    this.code = code;
    this.store = store;
    this.clock = clock;
    this.listener = listener;
    // A projector that is left on must not keep the names in memory for ever.
    this.expiryCheck = setInterval(
      () => this.refresh().catch(() => {}),
      Math.min(EXPIRY_CHECK_MS, store.dayMs),
    ).unref();
  }

  /** It rejects while the store is down, as `submit` does. Calls that wait together share one read. */
  refresh(): Promise<unknown> {
    this.isBehind = true;
    this.refreshing ??= this.inTurn(async () => {
      this.refreshing = undefined;
      return this.isBehind && this.catchUp();
    });
    return this.refreshing;
  }

  submit(request: Request): Promise<Verdict> {
    return this.inTurn(() => this.commit(request));
  }

  close(): Promise<unknown> {
    this.isClosed = true;
    clearTimeout(this.timer);
    clearInterval(this.expiryCheck);
    return this.queue;
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  private async commit(request: Request): Promise<Verdict> {
    if (this.clock.isStale) await this.clock.beat();
    if (this.isBehind) await this.catchUp();
    for (;;) {
      const { room } = this;
      if (typeof room === 'string') return fail(room);
      if (this.isClosed) return fail('offline');
      if (request.kind === 'command' && this.done.has(request.key + request.id))
        return unchanged(room);
      const worn = this.length >= MAX_LINES && whenWornOut(room, request);
      if (worn) return worn;
      // Homework has no time limits, and its times are compared with a calendar.
      const at = room.homework ? Date.now() : this.clock.now();
      const isOverdue = at >= (dueAt(room.match) ?? Infinity) && request.kind !== 'time';
      const timed: TimedRequest = isOverdue ? { kind: 'time', at } : { ...request, at };
      const verdict = decideIn(room, timed);

      if (!verdict.ok || verdict.value.room.version === room.version) {
        // Another process may know better.
        if (!(await this.catchUp())) return verdict;
        continue;
      }
      const line = JSON.stringify(timed);
      if (await this.store.append(this.code, this.length, line)) {
        this.advance(room, verdict.value, timed, line);
        if (!isOverdue) return verdict;
      } else await this.catchUp();
    }
  }

  /** Says whether there was anything new. */
  private async catchUp(): Promise<boolean> {
    const before = this.room;
    this.isBehind = false;
    try {
      while (await this.readPage()) await giveWay();
    } catch (error) {
      this.isBehind = true;
      throw error;
    }
    return this.room !== before;
  }

  /** Says whether there may be more. It reads the last known line again, to see that it still stands. */
  private async readPage(): Promise<boolean> {
    const known = Math.min(1, this.length);
    const lines = await this.store.read(this.code, this.length - known, PAGE_LINES);
    if (known && lines[0] === '') this.replay('');
    else if (known && lines[0] !== this.lastLine) {
      const isGone = (await this.store.read(this.code, 0, 1)).length === 0;
      [this.room, this.length] = ['no-room', 0];
      this.done.clear();
      this.listener.onLoss(isGone ? 'no-room' : 'rewound');
      return true;
    }
    await inSlices(lines.slice(known), (line) => this.replay(line));
    return lines.length === PAGE_LINES && typeof this.room !== 'string' && !this.isClosed;
  }

  private replay(line: string): void {
    const { room } = this;
    if (this.length > 0 && typeof room === 'string') return;
    const replayed = typeof room === 'object' && replayLine(room, line);
    if (replayed) {
      this.advance(room, replayed.change, replayed.request, line);
      return;
    }
    this.room = this.length === 0 ? roomFrom(line) : 'damaged-room';
    this.lastLine = line;
    this.length++;
    if (this.room === 'damaged-room') this.listener.onLoss(this.room);
  }

  private advance(before: Room, change: RoomChange, request: TimedRequest, line: string): void {
    this.room = change.room;
    this.lastLine = line;
    this.length++;
    if (request.kind === 'command') this.done.add(request.key + request.id);
    this.wakeAt(dueAt(change.room.match));
    this.listener.onChange(before, change, request);
  }

  private wakeAt(time: number | null, soonestMs = 0): void {
    if (time === this.timerAt || this.isClosed) return;
    clearTimeout(this.timer);
    this.timerAt = time;
    if (time === null) return;
    const wake = async () => {
      const waitMs = await this.submit({ kind: 'time' }).then(
        () => 1,
        () => RETRY_MS,
      );
      // The timer was early, as after an outage, or the store is down.
      if (this.timerAt !== time || typeof this.room === 'string') return;
      this.timerAt = null;
      this.wakeAt(time, waitMs);
    };
    this.timer = setTimeout(wake, Math.max(soonestMs, time - this.clock.now()));
  }
}

/** A room at its limit stores only what ends the match. Whoever has a seat can still look in. */
function whenWornOut(room: Room, request: Request): Verdict | undefined {
  if (request.kind === 'time') return undefined;
  const isHost = request.key === room.hostKey;
  if (request.kind === 'command')
    return isHost && request.command.kind === 'finish' ? undefined : fail('room-worn-out');
  return isHost || guestWith(room, request.key) ? unchanged(room) : fail('room-worn-out');
}
