/** docs/hosting.md lists these. A whole school may be behind one address, so its limits only slow. */
import type { IncomingMessage } from 'node:http';
import { type RateLimiterAbstract, RateLimiterMemory } from 'rate-limiter-flexible';
import type { Store } from './store.js';

export const MAX_STORED = { room: 10_000, homework: 50_000 };
export const MAX_LINES = 100_000;
/** Enough for a hit on every space, and every miss. */
export const MAX_TURNS = 300;

/** What each of these costs an address that has used up its allowance. */
export const CONNECTION_DELAY_MS = 1000;
export const LARGE_FILE_DELAY_MS = 500;
export const NEW_ROOM_DELAY_MS = 3000;
export const WRONG_CODE_POINTS = 4;

export const limitsOn = (store: Store) => ({
  // By connection or seat, which only this process sees.
  messages: new RateLimiterMemory({ points: 100, duration: 5 }),
  wrongCodes: new RateLimiterMemory({ points: 10, duration: 60 }),
  newSeats: new RateLimiterMemory({ points: 5, duration: 60 }),
  arrivals: new RateLimiterMemory({ points: 30, duration: 30 }),
  byAddress: {
    connections: store.limiter('connections', { points: 150, duration: 10 }),
    wrongCodes: store.limiter('wrong-codes', { points: 300, duration: 60 }),
    largeFiles: store.limiter('large-files', { points: 5, duration: 10 }),
    rooms: store.limiter('rooms', { points: 300, duration: 3600 }),
  },
});

export type Limits = ReturnType<typeof limitsOn>;

/** Says whether the allowance covered it. The points are counted either way. */
export const take = (limiter: RateLimiterAbstract, key: string, points = 1): Promise<boolean> =>
  limiter.penalty(key, points).then(({ consumedPoints }) => consumedPoints <= limiter.points);

export const hasSome = async (limiter: RateLimiterAbstract, key: string): Promise<boolean> =>
  ((await limiter.get(key))?.consumedPoints ?? 0) < limiter.points;

/** A proxy adds its client last. Whatever comes before that is the client's own claim. */
export function addressOf({ socket, headers }: IncomingMessage, behindProxy: boolean): string {
  const forwarded = behindProxy ? String(headers['x-forwarded-for'] ?? '') : '';
  return forwarded.split(',').at(-1)?.trim() || (socket.remoteAddress ?? '');
}
