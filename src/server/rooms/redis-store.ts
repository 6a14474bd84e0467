import { randomUUID } from 'node:crypto';
import { RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible';
import { RESP_TYPES } from 'redis';
import { KEEP_DAYS, kindOfCode } from '../../rooms/codes.js';
import { linkTo } from './redis-link.js';
import { BEAT_MS, DAY_MS, lineFrom, OUTAGE_MS, type Store } from './store.js';

const INDEXES = { room: 'hangman:rooms', homework: 'hangman:homework' };
const CLOCK = 'hangman:clock';
const AS_BYTES = { [RESP_TYPES.BLOB_STRING]: Buffer };

const keyOf = (code: string): string => `hangman:room:${code}`;

const KEEP = `
  redis.call('PEXPIRE', KEYS[1], ARGV[1])
  redis.call('ZADD', KEYS[2], ARGV[2], KEYS[1])
  redis.call('PEXPIRE', KEYS[2], ARGV[1])`;

// One script, so that of two processes adding the same line number only one succeeds.
const APPEND = `
  if redis.call('LLEN', KEYS[1]) ~= tonumber(ARGV[4]) then return 0 end
  redis.call('RPUSH', KEYS[1], ARGV[5])
  ${KEEP}
  redis.call('PUBLISH', KEYS[1], ARGV[3])
  return 1`;

const TOUCH = `if redis.call('LLEN', KEYS[1]) > 0 then ${KEEP} end`;

const REMOVE = `
  redis.call('DEL', KEYS[1])
  redis.call('ZREM', KEYS[2], KEYS[1])
  redis.call('PUBLISH', KEYS[1], ARGV[3])`;

const BEAT = `
  local gap = ARGV[1] - (redis.call('HGET', KEYS[1], 'beat') or ARGV[1])
  local down = redis.call('HINCRBY', KEYS[1], 'down', gap > ${OUTAGE_MS} and gap - ${BEAT_MS} or 0)
  if gap >= 0 then redis.call('HSET', KEYS[1], 'beat', ARGV[1]) end
  redis.call('PEXPIRE', KEYS[1], ARGV[2])
  return down`;

export async function openRedis(url: string, dayMs = DAY_MS): Promise<Store> {
  const { ask, subscribe, close } = await linkTo(url);
  const self = randomUUID();
  const run = (script: string, keys: string[], values: unknown[]) =>
    ask((redis) => redis.eval(script, { keys, arguments: values.map(String) }));
  function runOn(code: string, script: string, ...values: unknown[]) {
    const kind = kindOfCode(code);
    return run(
      script,
      [keyOf(code), INDEXES[kind]],
      [KEEP_DAYS[kind] * dayMs, Date.now(), self, ...values],
    );
  }

  const store: Store = {
    isShared: true,
    isCorrupt: false,
    dayMs,
    append: async (code, length, line) => (await runOn(code, APPEND, length, line)) === 1,
    read: (code, from, count) =>
      ask((redis) =>
        redis.withTypeMapping(AS_BYTES).lRange(keyOf(code), from, from + count - 1),
      ).then((lines) => lines.map(lineFrom)),
    async count(kind) {
      await ask((redis) =>
        redis.zRemRangeByScore(INDEXES[kind], 0, Date.now() - KEEP_DAYS[kind] * dayMs),
      );
      return ask((redis) => redis.zCard(INDEXES[kind]));
    },
    touch: (code) => runOn(code, TOUCH).then(() => {}),
    remove: (code) => runOn(code, REMOVE).then(() => {}),
    // It outlives every room whose times depend on it.
    beat: async (now) => Number(await run(BEAT, [CLOCK], [now, 2 * dayMs])),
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
