/** One room in this process. It changes only after the store has the request, and one at a time. */
import { dueAt } from '../../match/turns.js';
import { type Fault, fail } from '../../rooms/protocol.js';
import {
  decide,
  type Request,
  type Room,
  type RoomChange,
  type TimedRequest,
  unchanged,
  type Verdict,
} from '../../rooms/room.js';
import { replayRequest, roomFrom } from '../../rooms/stored.js';
import type { Store } from './store.js';

const MAX_LINES = 100_000;
const RETRY_MS = 1000;
const EXPIRY_CHECK_MS = 600_000;

interface Listener {
  onChange(before: Room, change: RoomChange, request: TimedRequest): void;
  onExpiry(): void;
}

export class LiveRoom {
  room: Room | Fault = 'no-room';
  private length = 0;
  private readonly done = new Set<string>();
  private queue: Promise<unknown> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;
  private timerAt: number | null = null;
  private isClosed = false;
  private readonly code: string;
  private readonly store: Store;
  private readonly listener: Listener;
  private readonly expiryCheck: NodeJS.Timeout;

  constructor(code: string, store: Store, listener: Listener) {
    this.code = code;
    this.store = store;
    this.listener = listener;
    // A projector that is left on must not keep the names in memory for ever.
    this.expiryCheck = setInterval(
      () => this.inTurn(() => this.forgetIfGone()).catch(() => {}),
      Math.min(EXPIRY_CHECK_MS, store.keepMs),
    ).unref();
  }

  /** Both of these reject while the store is down. */
  readonly refresh = (): Promise<unknown> => this.inTurn(() => this.catchUp());
  readonly submit = (request: Request): Promise<Verdict> => this.inTurn(() => this.commit(request));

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
    for (;;) {
      const { room } = this;
      if (typeof room === 'string') return fail(room);
      if (this.isClosed) return fail('offline');
      if (request.kind === 'command' && this.done.has(request.key + request.id))
        return unchanged(room);
      if (this.length >= MAX_LINES) return fail('room-worn-out');
      const at = Date.now();
      const isOverdue = at >= (dueAt(room.match) ?? Infinity) && request.kind !== 'time';
      const timed: TimedRequest = isOverdue ? { kind: 'time', at } : { ...request, at };
      const verdict = decide(room, timed);

      if (!verdict.ok || verdict.value.room === room) {
        // Another process may know better.
        if (!(await this.catchUp())) return verdict;
      } else if (await this.store.append(this.code, this.length, JSON.stringify(timed))) {
        this.advance(room, verdict.value, timed);
        if (!isOverdue) return verdict;
      } else if (!(await this.catchUp())) {
        await this.startOver();
      }
    }
  }

  private async forgetIfGone(): Promise<void> {
    if (this.length > 0 && (await this.store.read(this.code, this.length - 1)).length === 0)
      await this.startOver();
  }

  /** The store has fewer lines than we do: the room has expired, or the store has lost some. */
  private async startOver(): Promise<void> {
    [this.room, this.length] = ['no-room', 0];
    this.done.clear();
    if (!(await this.catchUp())) this.listener.onExpiry();
  }

  /** Says whether there was anything new. */
  private async catchUp(): Promise<boolean> {
    const lines = await this.store.read(this.code, this.length);
    for (const line of lines) {
      if (this.length === 0) [this.room, this.length] = [roomFrom(line), 1];
      else if (typeof this.room === 'string') this.length++;
      else {
        const request: TimedRequest = JSON.parse(line);
        this.advance(this.room, replayRequest(this.room, request), request);
      }
    }
    return lines.length > 0;
  }

  private advance(before: Room, change: RoomChange, request: TimedRequest): void {
    this.room = change.room;
    this.length++;
    if (request.kind === 'command') this.done.add(request.key + request.id);
    this.wakeAt(dueAt(change.room.match));
    this.listener.onChange(before, change, request);
  }

  private wakeAt(time: number | null): void {
    if (time === this.timerAt || this.isClosed) return;
    clearTimeout(this.timer);
    this.timerAt = time;
    if (time === null) return;
    this.timer = setTimeout(
      async () => {
        await this.submit({ kind: 'time' }).catch(() => {});
        // The timer was early, or the store is down.
        if (this.timerAt === time)
          this.wakeAt(typeof this.room === 'string' ? null : Date.now() + RETRY_MS);
      },
      Math.max(0, time - Date.now()),
    );
  }
}
