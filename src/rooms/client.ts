/** One seat's connection to a room, for the browser and the terminal alike. */
import { io, type Socket } from 'socket.io-client';
import type { Action } from '../match/actions.js';
import type { Standing } from '../match/results.js';
import type { Table, TableState } from '../match/table.js';
import {
  type Command,
  type Fault,
  fail,
  MAX_MESSAGE_BYTES,
  type NewRoom,
  type Overview,
  PROTOCOL,
  type Reply,
  type RoomRefusal,
  type Update,
  unpackStanding,
} from './protocol.js';

export interface Connection {
  /** `retrying` while the server can't store, and `ended` once there is no seat to return to. */
  readonly link: 'connecting' | 'connected' | 'retrying' | 'ended';
  /** Why it ended. */
  readonly fault: RoomRefusal | null;
  /** How many commands have not been answered yet. */
  readonly waiting: number;
  readonly locked: boolean;
}

/** Whether another nickname could still get a seat. */
export const needsName = ({ fault }: Connection): boolean =>
  ['no-seat', 'bad-name', 'name-taken', 'rude-name'].includes(fault?.code ?? '');

const REPLY_TIMEOUT_MS = 5000;
const RETRY_MS = 500;
const WORTH_RETRYING: readonly string[] = ['offline', 'store-down', 'too-fast', 'not-entered'];

const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

/** Only WebSocket, so that any process behind a load balancer can take any connection. */
function connect(base: string): Socket {
  const { origin, pathname } = new URL('.', base);
  return io(origin, {
    path: `${pathname}socket.io`,
    transports: ['websocket'],
    auth: { protocol: PROTOCOL },
    forceNew: true,
    reconnectionDelay: 300,
    reconnectionDelayMax: 2000,
  });
}

/** `take` runs as the reply arrives. After a promise, the next update could overtake it. */
const ask = <Taken>(
  socket: Socket,
  event: string,
  message: unknown,
  take: (reply: Reply) => Taken,
) =>
  new Promise<Taken>((resolve) =>
    socket
      .timeout(REPLY_TIMEOUT_MS)
      .emit(event, message, (error: Error | null, reply: Reply) =>
        resolve(take(error ? fail('offline') : reply)),
      ),
  );

export async function createRoom(base: string, room: NewRoom): Promise<Reply> {
  if (new TextEncoder().encode(JSON.stringify(room)).length > MAX_MESSAGE_BYTES - 100)
    return fail('too-big');
  const socket = connect(base);
  return ask(socket, 'create', room, (reply) => reply).finally(() => socket.close());
}

export interface Entrance {
  readonly base: string;
  readonly code: string;
  readonly token: string;
  /** With no name it only returns to a seat. */
  readonly name?: string | undefined;
  newId(): string;
  /** Applied to whatever the server sends. */
  clean?<Message>(message: Message): Message;
}

type RoomTable = Table<RoomRefusal> & { state: TableState<RoomRefusal> };

export class RoomClient {
  connection: Connection = { link: 'connecting', fault: null, waiting: 0, locked: false };
  /** Null until there is a seat. */
  table: RoomTable | null = null;
  /** Called after every change of `connection` or of the table. */
  onChange = (): void => {};
  private readonly entrance: Entrance;
  private readonly socket: Socket;
  private standings: readonly Standing[] = [];
  private version = 0;
  private isClosed = false;
  private queue = Promise.resolve();

  constructor(entrance: Entrance) {
    this.entrance = entrance;
    this.socket = connect(entrance.base)
      .on('connect', () => this.enter())
      .on('disconnect', () => this.note({ link: 'connecting' }))
      .on(
        'connect_error',
        ({ message }) => message === 'protocol' && this.end({ code: 'protocol' }),
      )
      .on('update', (update: Update) => this.hear(this.cleaned(update)))
      .on('overview', (overview: Overview) => this.hearOverview(this.cleaned(overview)))
      .on('ended', (code: Fault) => this.end({ code }));
  }

  /** Sends in order, again and again until the server has stored or refused each. */
  command(command: Command): Promise<void> {
    const message = { id: this.entrance.newId(), command };
    this.note({ waiting: this.connection.waiting + 1 });
    this.queue = this.queue.then(() => this.deliver(message));
    return this.queue;
  }

  /** Reconnects now, as when a phone wakes. */
  readonly wake = async (): Promise<void> => {
    if (!this.isClosed && !this.socket.connected) this.socket.disconnect().connect();
  };

  close(): void {
    this.isClosed = true;
    this.socket.close();
  }

  end(fault: RoomRefusal): void {
    this.note({ link: 'ended', fault });
    this.close();
  }

  private async enter(): Promise<void> {
    const { socket } = this;
    const { code, token, name } = this.entrance;
    const take = (reply: Reply) => {
      if (!reply.ok) return this.end(reply.refusal);
      // The server's word stands, even if its store has gone back in time.
      this.version = 0;
      this.hear(reply.update, { link: 'connected' });
    };
    for (const { id } = socket; socket.connected && socket.id === id; await pause())
      if (await this.isAnswered('enter', { code, token, name }, take)) return;
  }

  private async deliver(message: { id: string; command: Command }): Promise<void> {
    const take = (reply: Reply) => {
      const answered = { link: 'connected', waiting: this.connection.waiting - 1 } as const;
      if (!reply.ok) this.publish({ events: [], refusal: reply.refusal }, true);
      this.hear(reply.ok ? reply.update : undefined, answered, true);
    };
    for (; !this.isClosed; await pause())
      if (this.socket.connected && (await this.isAnswered('send', message, take))) return;
  }

  /** False when it is worth asking again. */
  private isAnswered(event: string, message: unknown, take: (reply: Reply) => void) {
    return ask(this.socket, event, message, (reply) => {
      if (!reply.ok && reply.refusal.code === 'store-down') this.note({ link: 'retrying' });
      if (!reply.ok && WORTH_RETRYING.includes(reply.refusal.code)) return false;
      take(this.cleaned(reply));
      return true;
    });
  }

  private cleaned<Message>(message: Message): Message {
    return this.entrance.clean?.(message) ?? message;
  }

  private hear(
    update: Update | undefined,
    change: Partial<Connection> = {},
    isReply = false,
  ): void {
    if (!update || update.version < this.version) {
      this.note(change);
      return;
    }
    const { version, locked, view, events } = update;
    this.version = version;
    this.table ??= {
      isLocal: false,
      state: { view, standings: this.standings, events, refusal: null, news: 0 },
      send: (action) => this.send(action),
      wake: this.wake,
      onChange: () => {},
    };
    // Someone else's change that is no news here leaves the last message standing.
    const isNews = isReply || events.length > 0 || view.phase !== this.table.state.view.phase;
    this.publish(isNews ? { view, events, refusal: null } : { view }, isNews);
    this.note({ ...change, locked });
  }

  private hearOverview(overview: Overview): void {
    const standings = overview.standings.map(unpackStanding);
    this.standings = standings;
    this.publish({ standings }, false);
    this.note({});
  }

  private send(action: Action): Promise<void> {
    // The server refuses any action that is not for a room.
    return this.command({ ...action, round: this.table?.state.view.roundId } as Command);
  }

  private publish(change: Partial<TableState<RoomRefusal>>, isNews: boolean): void {
    const { table } = this;
    if (!table || this.isClosed) return;
    table.state = { ...table.state, ...change, news: table.state.news + Number(isNews) };
    table.onChange();
  }

  private note(change: Partial<Connection>): void {
    if (this.isClosed) return;
    this.connection = { ...this.connection, ...change };
    this.onChange();
  }
}
