import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { MAX_MESSAGE_BYTES } from '../../rooms/protocol.js';
import { log } from '../log.js';
import { serveConnection } from './connection.js';
import { limitsByAddress } from './limits.js';
import { PROTOCOL_1 } from './protocol-1.js';
import { CURRENT_PROTOCOL } from './protocols.js';
import { Registry } from './registry.js';
import type { Store } from './store.js';

const LOG_FAILURES_EVERY_MS = 1000;

const protocolOf = ({ handshake }: Socket) =>
  [CURRENT_PROTOCOL, PROTOCOL_1].find(({ number }) => number === handshake.auth.protocol);

/** Adds rooms to a server. Returns the way to stop them, which closes the server and the store too. */
export function serveRooms(
  server: HttpServer,
  store: Store,
  behindProxy: boolean,
): () => Promise<void> {
  const io = new Server(server, {
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    pingInterval: 10_000,
    pingTimeout: 10_000,
  });
  const registry = new Registry(io, store);
  const limitsOf = limitsByAddress();
  let loggedAt = 0;

  function onFailure(error: unknown): void {
    if (Date.now() - loggedAt < LOG_FAILURES_EVERY_MS) return;
    loggedAt = Date.now();
    // Only its kind, because a message can quote the data.
    log('error', 'store-failed', {
      cause:
        error instanceof Error
          ? String(Reflect.get(error, 'code') ?? error.constructor.name)
          : 'unknown',
    });
  }

  io.use((socket, next) => next(protocolOf(socket) ? undefined : new Error('protocol')));
  io.on('connection', (socket) => {
    const protocol = protocolOf(socket);
    if (protocol)
      serveConnection(socket, protocol, { store, registry, limitsOf, behindProxy, onFailure });
  });

  return async () => {
    const closed = io.close();
    server.closeAllConnections();
    await registry.close();
    await store.close();
    await closed;
  };
}
