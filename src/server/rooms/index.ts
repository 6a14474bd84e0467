import { EventEmitter, once } from 'node:events';
import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';
import { Server, type Socket } from 'socket.io';
import { MAX_MESSAGE_BYTES } from '../../rooms/protocol.js';
import { log } from '../log.js';
import type { Metrics } from '../metrics.js';
import { Clock } from './clock.js';
import { serveConnection } from './connection.js';
import { addressOf, CONNECTION_DELAY_MS, LARGE_FILE_DELAY_MS, limitsOn, take } from './limits.js';
import { parser } from './parser.js';
import { PROTOCOL_1 } from './protocol-1.js';
import { CURRENT_PROTOCOL } from './protocols.js';
import { Registry } from './registry.js';
import { BEAT_MS, type Store } from './store.js';
import { Wire } from './wire.js';

const LOG_FAILURES_EVERY_MS = 1000;

export interface Rooms {
  /** `ok` only if the store has just taken a write, and is not known to be damaged. */
  health(): Promise<'ok' | 'store-down' | 'store-corrupt'>;
  /** Resolves when a large file may be sent, which takes time from the rooms. */
  paceLargeFile(request: IncomingMessage): Promise<void>;
  count(): { connections: number; rooms: number };
  /** Closes the server and the store too. */
  stop(): Promise<void>;
}

const protocolOf = ({ handshake }: Socket) =>
  [CURRENT_PROTOCOL, PROTOCOL_1].find(({ number }) => number === handshake.auth.protocol);

function failureLog(): (error: unknown) => void {
  let loggedAt = 0;
  return (error) => {
    if (Date.now() - loggedAt < LOG_FAILURES_EVERY_MS) return;
    loggedAt = Date.now();
    // Only its kind, because a message can quote the data.
    const cause = error instanceof Error && (Reflect.get(error, 'code') ?? error.constructor.name);
    log('error', 'store-failed', { cause: String(cause || 'unknown') });
  };
}

export function serveRooms(
  server: HttpServer,
  store: Store,
  { behindProxy, metrics }: { behindProxy: boolean; metrics: Metrics | undefined },
): Rooms {
  const limits = limitsOn(store);
  const io = new Server(server, {
    parser,
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    async allowRequest(request, decide) {
      if (await take(limits.byAddress.connections, addressOf(request, behindProxy)))
        decide(null, true);
      else setTimeout(decide, CONNECTION_DELAY_MS, null, true);
    },
  });
  const clock = new Clock(store);
  const registry = new Registry(io, store, clock);
  const onFailure = failureLog();
  const services = { store, clock, registry, limits, metrics, onFailure };
  const beatsTaken = new EventEmitter().setMaxListeners(0);
  async function beat(): Promise<void> {
    const failure = await clock.beat().catch((error: unknown) => ({ error }));
    if (failure) onFailure(failure.error);
    beatsTaken.emit('beat', !failure);
  }
  const beats = setInterval(beat, BEAT_MS);
  beat();

  const wires = new WeakMap<Socket['conn'], Wire>();
  io.engine.on('connection', (connection: Socket['conn']) => {
    const address = addressOf(connection.request, behindProxy);
    wires.set(connection, new Wire(connection, address, limits, (why) => metrics?.countDrop(why)));
  });
  io.use((socket, next) => next(protocolOf(socket) ? undefined : new Error('protocol')));
  io.on('connection', (socket) => {
    const [wire, protocol] = [wires.get(socket.conn), protocolOf(socket)];
    if (wire && protocol) serveConnection(socket, wire, protocol, services);
  });

  return {
    async health() {
      // It waits for the next beat, so that asking makes no work for the store.
      const [isUp] = await once(beatsTaken, 'beat');
      if (store.isCorrupt) return 'store-corrupt';
      return isUp ? 'ok' : 'store-down';
    },
    async paceLargeFile(request) {
      if (!(await take(limits.byAddress.largeFiles, addressOf(request, behindProxy))))
        await pause(LARGE_FILE_DELAY_MS);
    },
    count: () => ({ connections: io.engine.clientsCount, rooms: registry.size }),
    async stop() {
      clearInterval(beats);
      const closed = io.close();
      server.closeAllConnections();
      await registry.close();
      await store.close();
      await closed;
    },
  };
}
