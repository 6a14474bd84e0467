import { randomUUID } from 'node:crypto';
import { createClient } from 'redis';
import { KEEP_MS, type Store } from './store.js';

const TIMEOUT_MS = 2000;
const RECONNECT_MS = 200;
const INDEX = 'hangman:rooms';

const keyOf = (code: string): string => `hangman:room:${code}`;

// One script, so that of two processes adding the same line number only one succeeds.
const APPEND = `
  if redis.call('LLEN', KEYS[1]) ~= tonumber(ARGV[1]) then return 0 end
  redis.call('RPUSH', KEYS[1], ARGV[2])
  redis.call('PEXPIRE', KEYS[1], ARGV[3])
  redis.call('ZADD', KEYS[2], ARGV[4], KEYS[1])
  redis.call('PEXPIRE', KEYS[2], ARGV[3])
  redis.call('PUBLISH', KEYS[1], ARGV[5])
  return 1`;

/** A Redis that has hung must be a refusal, and the client's own timeout ends once a command is sent. */
function soon<Value>(reply: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('Redis did not answer')), TIMEOUT_MS);
    reply.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export async function openRedis(url: string, keepMs = KEEP_MS): Promise<Store> {
  let hasConnected = false;
  const client = createClient({
    url,
    disableOfflineQueue: true,
    socket: { reconnectStrategy: (_retries, cause) => (hasConnected ? RECONNECT_MS : cause) },
  });
  const listener = client.duplicate();
  // Each failed command is reported by whoever sent it.
  for (const each of [client, listener]) await each.on('error', () => {}).connect();
  hasConnected = true;

  const self = randomUUID();
  const watchers = new Set<() => void>();
  // Whatever was published while the connection was down has been missed.
  for (const each of [client, listener])
    each.on('ready', () => {
      for (const onChange of watchers) onChange();
    });

  return {
    isShared: true,
    keepMs,
    append: async (code, length, line) =>
      (await soon(
        client.eval(APPEND, {
          keys: [keyOf(code), INDEX],
          arguments: [length, line, keepMs, Date.now(), self].map(String),
        }),
      )) === 1,
    read: (code, from) => soon(client.lRange(keyOf(code), from, -1)),
    async countRooms() {
      await soon(client.zRemRangeByScore(INDEX, 0, Date.now() - keepMs));
      return soon(client.zCard(INDEX));
    },
    async watch(code, onChange) {
      const onMessage = (writer: string): unknown => writer !== self && onChange();
      await soon(listener.subscribe(keyOf(code), onMessage));
      watchers.add(onChange);
      return () => {
        watchers.delete(onChange);
        if (listener.isOpen) listener.unsubscribe(keyOf(code), onMessage).catch(() => {});
      };
    },
    async close() {
      for (const each of [client, listener]) each.destroy();
    },
  };
}
