/** A client's way to the server, and the requests that need no seat. */
import { io, type Socket } from 'socket.io-client';
import {
  type Arrival,
  fail,
  MAX_MESSAGE_BYTES,
  type NewHomework,
  type NewRoom,
  PROTOCOL,
  type Reply,
} from './protocol.js';

const CONNECT_TIMEOUT_MS = 4000;
const REPLY_TIMEOUT_MS = 5000;
/** Allows for a WebSocket that hangs before polling is tried. */
const FIRST_REPLY_TIMEOUT_MS = 15_000;
const LANES = 1000;

/** A proxy sends each lane to one process. It is not the code itself, which the proxy would log. */
const laneOf = (code: string): number =>
  [...code].reduce((lane, letter) => (lane * 31 + letter.charCodeAt(0)) % LANES, 0);

export function connect(base: string, code: string): Socket {
  const { origin, pathname } = new URL('.', base);
  const socket = io(origin, {
    path: `${pathname}socket.io`,
    query: { lane: laneOf(code) },
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    auth: { protocol: PROTOCOL },
    forceNew: true,
    timeout: CONNECT_TIMEOUT_MS,
    reconnectionDelay: 300,
    reconnectionDelayMax: 2000,
  });
  // Some proxies leave a WebSocket hanging, which is no error to move on from.
  return socket.on('connect_error', ({ message }) => {
    if (message === 'timeout') socket.io.opts.transports = ['polling', 'websocket'];
  });
}

/** `take` runs as the reply arrives. After a promise, the next update could overtake it. */
export const ask = <Taken>(
  socket: Socket,
  event: string,
  message: unknown,
  take: (reply: Reply) => Taken,
) =>
  new Promise<Taken>((resolve) =>
    socket
      .timeout(socket.connected ? REPLY_TIMEOUT_MS : FIRST_REPLY_TIMEOUT_MS)
      .emit(event, message, (error: Error | null, reply: Reply) =>
        resolve(take(error ? fail('offline') : reply)),
      ),
  );

function askEach(base: string, event: string, messages: readonly unknown[]): Promise<Reply[]> {
  const socket = connect(base, String(Math.random()));
  const replies = messages.map((message) => ask(socket, event, message, (reply) => reply));
  return Promise.all(replies).finally(() => socket.close());
}

/** Opens a room, or sets homework. */
export async function createRoom(base: string, room: NewRoom | NewHomework): Promise<Reply> {
  if (new TextEncoder().encode(JSON.stringify(room)).length > MAX_MESSAGE_BYTES - 100)
    return fail('too-big');
  return (
    (await askEach(base, 'due' in room ? 'set-homework' : 'create', [room]))[0] ?? fail('offline')
  );
}

/** What a host or a teacher would be shown on entering each. */
export const lookInto = async (base: string, arrivals: readonly Arrival[]): Promise<Reply[]> =>
  arrivals.length > 0 ? askEach(base, 'enter', arrivals) : [];

/** Whether each room is still there, and what it plays. */
export const peekAt = async (base: string, codes: readonly string[]): Promise<Reply[]> =>
  codes.length > 0
    ? askEach(
        base,
        'peek',
        codes.map((code) => ({ code })),
      )
    : [];
