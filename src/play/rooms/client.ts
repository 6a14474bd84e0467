/** One seat's connection to a room, for the browser and the terminal alike. */
import { io, type Socket } from 'socket.io-client';
import { ROOM_FAULTS, ROOM_TEXT } from '../../messages/rooms.js';
import {
  type Command,
  type Fault,
  MAX_MESSAGE_BYTES,
  type NewRoom,
  type Overview,
  PROTOCOL,
  type Reply,
  refuse,
  type Seat,
} from './protocol.js';

export interface RoomState {
  /** `retrying` while the server can't store, and a fault once there is no seat to return to. */
  readonly link: 'connecting' | 'connected' | 'retrying' | Fault;
  readonly seat: Seat | null;
  readonly overview: Overview | null;
  /** Why the last command was refused. */
  readonly refusal: string;
  /** Counts the replies and the seats that have come, so that two alike can be told apart. */
  readonly news: number;
  /** How many commands have not been answered yet. */
  readonly waiting: number;
}

export const NOT_CONNECTED: RoomState = {
  link: 'connecting',
  seat: null,
  overview: null,
  refusal: '',
  news: 0,
  waiting: 0,
};

/** Why there is no seat to return to, once that is so. */
export const faultOf = ({ link }: RoomState): string | undefined =>
  link === 'connected' || link === 'connecting' || link === 'retrying'
    ? undefined
    : ROOM_FAULTS[link];

/** Whether another nickname, or another try, could still get a seat. */
export const needsName = ({ link }: RoomState): boolean =>
  ['no-seat', 'bad-name', 'name-taken', 'rude-name'].includes(link);

/** What to say while the server can't be reached or can't store. */
export function troubleOf({ link, waiting }: RoomState): string {
  if (link === 'retrying') return ROOM_FAULTS['store-down'];
  return link === 'connecting' ? ROOM_TEXT.connecting(waiting) : '';
}

const REPLY_TIMEOUT_MS = 5000;
const RETRY_MS = 500;
const PASSING: readonly Fault[] = ['offline', 'store-down', 'too-fast', 'not-entered'];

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

const ask = (socket: Socket, event: string, message: unknown): Promise<Reply> =>
  socket
    .timeout(REPLY_TIMEOUT_MS)
    .emitWithAck(event, message)
    .catch(() => refuse('offline'));

export async function createRoom(base: string, room: NewRoom): Promise<Reply> {
  if (new TextEncoder().encode(JSON.stringify(room)).length > MAX_MESSAGE_BYTES - 100)
    return refuse('too-big');
  const socket = connect(base);
  return ask(socket, 'create', room).finally(() => socket.close());
}

export interface RoomClient {
  /** Sends in order, again and again until the server has stored or refused each. */
  send(command: Command): Promise<void>;
  /** Reconnects now, as when a phone wakes. */
  wake(): void;
  close(): void;
}

interface Entry {
  readonly base: string;
  readonly code: string;
  readonly token: string;
  readonly name?: string | undefined;
}

export function enterRoom(
  { base, ...entry }: Entry,
  newId: () => string,
  onChange: (state: RoomState) => void,
): RoomClient {
  const socket = connect(base);
  let state = NOT_CONNECTED;
  let isOver = false;
  let queue = Promise.resolve();
  const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

  function update(change: Partial<RoomState>): void {
    if (isOver) return;
    state = { ...state, ...change };
    onChange(state);
  }
  function end(link: Fault): void {
    update({ link });
    close();
  }
  function close(): void {
    isOver = true;
    socket.close();
  }
  const hear = (change: Partial<RoomState>): void =>
    update({ refusal: '', ...change, news: state.news + 1 });
  const newer = (seat: Seat | undefined): Seat | null =>
    seat && seat.version >= (state.seat?.version ?? 0) ? seat : state.seat;

  socket.on('connect', async () => {
    for (const { id } = socket; socket.connected && socket.id === id; await pause()) {
      const reply = await ask(socket, 'enter', entry);
      // The server's word stands, even if its store has gone back in time.
      if (reply.ok) return hear({ link: 'connected', seat: reply.seat ?? null });
      if (!PASSING.includes(reply.fault)) return end(reply.fault);
      if (reply.fault === 'store-down') update({ link: 'retrying' });
    }
  });
  socket.on('disconnect', () => update({ link: 'connecting' }));
  socket.on('connect_error', ({ message }) => message === 'protocol' && end('protocol'));
  socket.on('seat', (seat: Seat) => hear({ seat: newer(seat) }));
  socket.on('overview', (overview: Overview) => update({ overview }));
  socket.on('ended', end);

  async function deliver(message: { id: string; command: Command }): Promise<void> {
    for (; !isOver; await pause()) {
      const reply = socket.connected ? await ask(socket, 'send', message) : refuse('offline');
      const answered = { link: 'connected', waiting: state.waiting - 1 } as const;
      if (reply.ok) return hear({ ...answered, seat: newer(reply.seat) });
      if (!PASSING.includes(reply.fault)) return hear({ ...answered, refusal: reply.message });
      if (reply.fault === 'store-down') update({ link: 'retrying' });
    }
  }

  return {
    send(command) {
      const message = { id: newId(), command };
      update({ waiting: state.waiting + 1 });
      queue = queue.then(() => deliver(message));
      return queue;
    },
    wake: () => isOver || socket.connected || socket.disconnect().connect(),
    close,
  };
}
