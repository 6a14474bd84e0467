/** The token of each seat that this browser has, kept for as long as the room could be. */
import * as v from 'valibot';
import { deviceStore, tabStore } from '../../storage/storage.js';

const SeatSchema = v.object({ token: v.string(), at: v.number() });
const DAY_MS = 24 * 60 * 60 * 1000;
const KEEP_MS = 7 * DAY_MS;

const ageOf = (key: string): number => Date.now() - (deviceStore.read(key, SeatSchema)?.at ?? 0);

export const newToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

/** Hosting and playing have a seat each, so that a teacher can try their own room. */
type Role = 'host' | 'room';

export const loadToken = (role: Role, code: string): string | undefined =>
  (
    tabStore.read(`seat:${role}:${code}`, SeatSchema) ??
    deviceStore.read(`seat:${role}:${code}`, SeatSchema)
  )?.token;

export function saveToken(role: Role, code: string, token: string): void {
  for (const key of deviceStore.keys('seat:')) {
    if (ageOf(key) > KEEP_MS) deviceStore.remove(key);
  }
  for (const store of [tabStore, deviceStore])
    store.write(`seat:${role}:${code}`, { token, at: Date.now() });
}

/** The rooms that this browser has had a seat in today. */
export const recentCodes = (role: Role): string[] =>
  deviceStore
    .keys(`seat:${role}:`)
    .filter((key) => ageOf(key) < DAY_MS)
    .map((key) => key.slice(`seat:${role}:`.length));
