import { randomUUID } from 'node:crypto';
import { RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible';
import { RESP_TYPES } from 'redis';
import { linkTo } from './redis-link.js';
import { BEAT_MS, KEEP_MS, lineFrom, OUTAGE_MS, type Store } from './store.js';

const INDEX = 'hangman:rooms';
const CLOCK = 'hangman:clock';
const AS_BYTES = { [RESP_TYPES.BLOB_STRING]: Buffer };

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

const BEAT = `
  local gap = ARGV[1] - (redis.call('HGET', KEYS[1], 'beat') or ARGV[1])
  local down = redis.call('HINCRBY', KEYS[1], 'down', gap > ${OUTAGE_MS} and gap - ${BEAT_MS} or 0)
  if gap >= 0 then redis.call('HSET', KEYS[1], 'beat', ARGV[1]) end
  redis.call('PEXPIRE', KEYS[1], ARGV[2])
  return down`;

export async function openRedis(url: string, keepMs = KEEP_MS): Promise<Store> {
  const { ask, subscribe, close } = await linkTo(url);
  const self = randomUUID();
  const run = (script: string, keys: string[], values: unknown[]) =>
    ask((redis) => redis.eval(script, { keys, arguments: values.map(String) }));

  const store: Store = {
    isShared: true,
    isCorrupt: false,
    keepMs,
    append: async (code, length, line) =>
      (await run(APPEND, [keyOf(code), INDEX], [length, line, keepMs, Date.now(), self])) === 1,
    read: (code, from, count) =>
      ask((redis) =>
        redis.withTypeMapping(AS_BYTES).lRange(keyOf(code), from, from + count - 1),
      ).then((lines) => lines.map(lineFrom)),
    async countRooms() {
      await ask((redis) => redis.zRemRangeByScore(INDEX, 0, Date.now() - keepMs));
      return ask((redis) => redis.zCard(INDEX));
    },
    // It outlives every room whose times depend on it.
    beat: async (now) => Number(await run(BEAT, [CLOCK], [now, 2 * keepMs])),
    watch: (code, onChange) =>
      subscribe({
        channel: keyOf(code),
        onMessage: (writer) => writer !== self && onChange(),
        onReconnect: onChange,
      }),
    limiter: (name, rate) =>
      new RateLimiterRedis({
        ...rate,
        keyPrefix: `hangman:limit:${name}`,
        // Counting takes only `eval`, and must follow the link to each new connection.
        storeClient: {
          eval: (script: string, given: { keys: string[]; arguments: string[] }) =>
            run(script, given.keys, given.arguments),
        },
        useRedisPackage: true,
        insuranceLimiter: new RateLimiterMemory(rate),
      }),
    close: async () => close(),
  };

  // A user who lacks a right should hear of it now, and not when a class is waiting.
  try {
    (await store.watch('', () => {}))();
    await ask((redis) => redis.publish(keyOf(''), self));
    await store.beat(Date.now());
  } catch (error) {
    close();
    throw error;
  }
  return store;
}
