/** One seat's connection to a room, for the browser and the terminal alike. */
import type { Socket } from 'socket.io-client';
import type { Action } from '../match/actions.js';
import { formatOf } from '../match/formats.js';
import type { Standing } from '../match/results.js';
import type { Table, TableState } from '../match/table.js';
import { unpackBoard, unpackStanding } from './packing.js';
import type {
  Command,
  Desk,
  Fault,
  HomeworkView,
  Overview,
  Reply,
  RoomRefusal,
  Sent,
  Update,
} from './protocol.js';
import { ask, connect } from './socket.js';

export interface Connection {
  /** `retrying` while the server can't store, and `ended` once there is no seat to return to. */
  readonly link: 'connecting' | 'unreachable' | 'connected' | 'slow' | 'retrying' | 'ended';
  /** Why there is no seat. Unless the link has ended, the client is still asking for one. */
  readonly fault: RoomRefusal | null;
  readonly hasSeat: boolean;
  /** How many commands have not been answered yet. */
  readonly waiting: number;
  readonly locked: boolean;
  readonly desk?: Desk | undefined;
  readonly homework?: HomeworkView | undefined;
}

/** Whether another nickname could still get a seat. */
export const needsName = ({ fault }: Connection): boolean =>
  ['no-seat', 'bad-name', 'name-taken', 'rude-name', 'cleared'].includes(fault?.code ?? '');

/** A reply that takes longer than this is a wait that the player would notice. */
const SLOW_MS = 250;
const RETRY_MS = 500;
const KNOCK_MS = 2000;
const WORTH_RETRYING: readonly string[] = ['offline', 'store-down', 'too-fast', 'not-entered'];
/** The host may yet open the door. */
const WORTH_KNOCKING: readonly string[] = ['locked', 'too-many-seats', 'removed'];

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export interface Entrance {
  readonly base: string;
  readonly code: string;
  readonly token: string;
  /** With no name it only returns to a seat. */
  readonly name?: string | undefined;
  newId(): string;
  /** Applied to whatever the server sends. */
  clean?<Message>(message: Message): Message;
  /** What an earlier client had no answer to, and the way to keep that for a later one. */
  readonly unsent?: readonly Sent[];
  keep?(unsent: readonly Sent[]): void;
}

type RoomTable = Table<RoomRefusal> & { state: TableState<RoomRefusal> };

export class RoomClient {
  connection: Connection = {
    link: 'connecting',
    fault: null,
    hasSeat: false,
    waiting: 0,
    locked: false,
  };
  /** Null until there is a seat. */
  table: RoomTable | null = null;
  /** Called after every change of `connection` or of the table. */
  onChange = (): void => {};
  private readonly entrance: Entrance;
  private readonly socket: Socket;
  private standings: readonly Standing[] = [];
  private unsent: readonly Sent[] = [];
  private version = 0;
  private isEntered = false;
  private isClosed = false;
  private queue: Promise<RoomRefusal | null> = Promise.resolve(null);

  constructor(entrance: Entrance) {
    this.entrance = entrance;
    this.socket = connect(entrance.base, entrance.code)
      .on('connect', () => this.enter())
      .on('disconnect', () => this.note({ link: 'connecting' }))
      .on('connect_error', ({ message }) =>
        message === 'protocol'
          ? this.end({ code: 'protocol' })
          : this.note({ link: 'unreachable' }),
      )
      .on('update', (update: Update) => this.hear(this.cleaned(update)))
      .on('overview', (overview: Overview) => this.hearOverview(this.cleaned(overview)))
      .on('rewound', () => this.publish({ events: [], refusal: { code: 'rewound' } }, true))
      .on('ended', (code: Fault) => (code === 'removed' ? this.enter() : this.end({ code })));
    for (const sent of entrance.unsent ?? []) this.post(sent);
  }

  /** Sends in order, again and again until the server has stored or refused each. */
  command(command: Command): Promise<RoomRefusal | null> {
    return this.post({ id: this.entrance.newId(), command });
  }

  /** The same, but a refusal is for the caller to show, and is no news on the table. */
  ask(command: Command): Promise<RoomRefusal | null> {
    return this.post({ id: this.entrance.newId(), command }, true);
  }

  /** For the host: the match before the last rematch. */
  lastResults(): Promise<Reply> {
    return ask(this.socket, 'results', {}, (reply) => this.cleaned(reply));
  }

  /** For the teacher. */
  deleteHomework(): Promise<Reply> {
    return ask(this.socket, 'delete-homework', {}, (reply) => reply);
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
    this.keep([]);
    this.note({ link: 'ended', fault });
    this.close();
  }

  private async enter(): Promise<void> {
    const { socket } = this;
    const { code, token, name } = this.entrance;
    const take = (reply: Reply) => {
      if (!reply.ok) {
        const fault = reply.refusal;
        return WORTH_KNOCKING.includes(fault.code) ? this.note({ fault }) : this.end(fault);
      }
      // The server's word stands, even if its store has gone back in time.
      [this.version, this.isEntered] = [0, true];
      this.hear(reply.update, { link: 'connected', fault: null, hasSeat: true });
    };
    this.isEntered = false;
    for (const { id } = socket; socket.connected && socket.id === id && !this.isEntered; ) {
      const isAnswered = await this.isAnswered('enter', { code, token, name }, take);
      if (!this.isEntered && !this.isClosed) await pause(isAnswered ? KNOCK_MS : RETRY_MS);
    }
  }

  private post(sent: Sent, isQuiet = false): Promise<RoomRefusal | null> {
    this.keep([...this.unsent, sent]);
    this.note({});
    this.queue = this.queue.then(() => this.deliver(sent, isQuiet));
    return this.queue;
  }

  private keep(unsent: readonly Sent[]): void {
    this.unsent = unsent;
    this.entrance.keep?.(unsent);
  }

  private async deliver(sent: Sent, isQuiet: boolean): Promise<RoomRefusal | null> {
    let refusal: RoomRefusal | null = null;
    const take = (reply: Reply) => {
      this.keep(this.unsent.filter((each) => each !== sent));
      if (!reply.ok) refusal = reply.refusal;
      if (refusal && !isQuiet) this.publish({ events: [], refusal }, true);
      this.hear(reply.ok ? reply.update : undefined, { link: 'connected' }, true);
    };
    for (; !this.isClosed; await pause(RETRY_MS)) {
      if (!this.socket.connected || !this.isEntered) continue;
      const slow = () => this.connection.link === 'connected' && this.note({ link: 'slow' });
      const timer = setTimeout(slow, SLOW_MS);
      if (await this.isAnswered('send', sent, take)) {
        clearTimeout(timer);
        break;
      }
    }
    return refusal;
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
    const { version, locked, events, desk, homework } = update;
    const view = { ...update.view, board: update.view.board && unpackBoard(update.view.board) };
    this.version = version;
    this.table ??= {
      isLocal: formatOf(view).isSelfPaced === true,
      state: { view, standings: this.standings, events, refusal: null, news: 0 },
      send: (action) => this.send(action),
      wake: this.wake,
      onChange: () => {},
    };
    // Someone else's change that is no news here leaves the last message standing.
    const { view: before, refusal } = this.table.state;
    const hasMovedOn = view.phase !== before.phase || view.setter !== before.setter;
    const isNews = isReply || events.length > 0 || (hasMovedOn && refusal?.code !== 'rewound');
    this.publish(isNews ? { view, events, refusal: null } : { view }, isNews);
    this.note({ ...change, locked, desk, homework });
  }

  private hearOverview(overview: Overview): void {
    const standings = overview.standings.map(unpackStanding);
    // A refusal for too few players, or too many, is true only of those who were there.
    const isOutdated =
      standings.length !== this.standings.length &&
      this.table?.state.refusal?.code.endsWith('-seats');
    this.standings = standings;
    this.publish(isOutdated ? { standings, refusal: null } : { standings }, false);
    this.note({});
  }

  private async send(action: Action): Promise<void> {
    // The server refuses any action that is not for a room.
    const command = { ...action, round: this.table?.state.view.roundId } as Command;
    // A player who sees no answer tries again, and must not pay twice.
    const isOnItsWay = this.unsent.some(
      (sent) => JSON.stringify(sent.command) === JSON.stringify(command),
    );
    await (isOnItsWay ? this.queue : this.command(command));
  }

  private publish(change: Partial<TableState<RoomRefusal>>, isNews: boolean): void {
    const { table } = this;
    if (!table || this.isClosed) return;
    table.state = { ...table.state, ...change, news: table.state.news + Number(isNews) };
    table.onChange();
  }

  private note(change: Partial<Connection>): void {
    if (this.isClosed) return;
    this.connection = { ...this.connection, ...change, waiting: this.unsent.length };
    this.onChange();
  }
}
