/** The token of each seat that this browser has in a room, kept for as long as the room could be. */
import * as v from 'valibot';
import { deviceStore, SHARED } from './device.js';
import type { Store } from './store.js';
import { tabStore } from './tab.js';
import { report } from './troubles.js';

export const SeatSchema = v.object({ token: v.string(), at: v.number() });

/** Hosting and playing have a seat each, so that a teacher can try their own room. */
type Role = 'host' | 'room';

const SEATS = `${SHARED}/seats/`;
const DAY_MS = 24 * 60 * 60 * 1000;
const KEEP_MS = 7 * DAY_MS;

export const seatKey = (role: string, code: string): string => `${SEATS}${role}/${code}/`;

async function seatsIn(store: Store, prefix: string) {
  return (await store.read(prefix)).flatMap(([key, value]) => {
    if (v.is(SeatSchema, value)) return [{ key, token: value.token, age: Date.now() - value.at }];
    report('seats');
    return [];
  });
}

/** A tab keeps its own, so that two children can play from one browser. */
export async function loadToken(role: Role, code: string): Promise<string | undefined> {
  const seats = await Promise.all(
    [tabStore, deviceStore].map((store) => seatsIn(store, seatKey(role, code))),
  );
  return seats.flat()[0]?.token;
}

export async function saveToken(role: Role, code: string, token: string): Promise<void> {
  const put = { [seatKey(role, code)]: { token, at: Date.now() } };
  await Promise.all([tabStore.write({ put }), deviceStore.write({ put })]);
  const old = (await seatsIn(deviceStore, SEATS)).filter(({ age }) => age > KEEP_MS);
  if (old.length > 0) await deviceStore.write({ remove: old.map(({ key }) => key) });
}

/** The rooms that this browser has had a seat in today. */
export const recentCodes = async (role: Role): Promise<string[]> =>
  (await seatsIn(deviceStore, `${SEATS}${role}/`))
    .filter(({ age }) => age < DAY_MS)
    .map(({ key }) => key.split('/').at(-2) ?? '');
