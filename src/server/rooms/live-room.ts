/** One room in this process. It changes only after the store has the event, and one at a time. */
import {
  applyEvent,
  type Happening,
  isRoom,
  type RoomEvent,
  type Verdict,
} from '../../play/rooms/events.js';
import type { Fault, NewRoom } from '../../play/rooms/protocol.js';
import { dueAt, openRoom, type Room } from '../../play/rooms/room.js';
import type { Store } from './store.js';

const FORMAT = 1;
const MAX_EVENTS = 100_000;
const RETRY_MS = 1000;
const EXPIRY_CHECK_MS = 600_000;

type Opening = Omit<NewRoom, 'token'> & { readonly format: number; readonly hostKey: string };

export const openingLine = (opening: Omit<Opening, 'format'>): string =>
  JSON.stringify({ format: FORMAT, ...opening });

interface Listener {
  onChange(before: Room, after: Room, event: RoomEvent): void;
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
  readonly submit = (happening: Happening): Promise<Verdict> =>
    this.inTurn(() => this.commit(happening));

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

  private async commit(happening: Happening): Promise<Verdict> {
    for (;;) {
      const { room } = this;
      if (typeof room === 'string') return room;
      if (this.isClosed) return 'offline';
      if (happening.kind === 'command' && this.done.has(happening.key + happening.id)) return room;
      if (this.length >= MAX_EVENTS) return 'room-worn-out';
      const at = Date.now();
      const isOverdue = at >= (dueAt(room) ?? Infinity) && happening.kind !== 'time';
      const event: RoomEvent = isOverdue ? { kind: 'time', at } : { ...happening, at };
      const verdict = applyEvent(room, event);

      if (verdict === room || !isRoom(verdict)) {
        // Another process may know better.
        if (!(await this.catchUp())) return verdict;
      } else if (await this.store.append(this.code, this.length, JSON.stringify(event))) {
        this.advance(room, verdict, event);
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
      if (this.length === 0) {
        const { format, rules, entries, hostKey }: Opening = JSON.parse(line);
        [this.room, this.length] = [
          format > FORMAT ? 'newer-room' : openRoom(rules, entries, hostKey),
          1,
        ];
      } else if (typeof this.room === 'string') this.length++;
      else {
        const event: RoomEvent = JSON.parse(line);
        const verdict = applyEvent(this.room, event);
        this.advance(this.room, isRoom(verdict) ? verdict : this.room, event);
      }
    }
    return lines.length > 0;
  }

  private advance(before: Room, after: Room, event: RoomEvent): void {
    this.room = after;
    this.length++;
    if (event.kind === 'command') this.done.add(event.key + event.id);
    this.wakeAt(dueAt(after));
    this.listener.onChange(before, after, event);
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
