/** The token of each seat that this browser has in a room, kept for as long as the room could be. */
import * as v from 'valibot';
import { DAY_MS } from '../../learning/daily.js';
import { recordInRoom } from '../../learning/room-record.js';
import type { SeatView } from '../../match/view.js';
import { SendSchema, type Sent } from '../../rooms/protocol.js';
import { deviceStore, SHARED } from './device.js';
import { profileId } from './profiles.js';
import type { Store } from './store.js';
import { tabStore } from './tab.js';
import { report } from './troubles.js';

export const SeatSchema = v.object({ token: v.string(), at: v.number() });

/** Hosting and playing have a seat each, so that a teacher can try their own room. */
type Role = 'host' | 'room';

const SEATS = `${SHARED}/seats/`;
const KEEP_MS = 7 * DAY_MS;

export const seatKey = (role: string, code: string): string => `${SEATS}${role}/${code}/`;

export const markPrefix = (code: string): string => `${SHARED}/recorded/${code}/`;

async function seatsIn(store: Store, prefix: string) {
  return (await store.read(prefix)).flatMap(([key, value]) => {
    const [role = '', code = ''] = key.slice(SEATS.length).split('/');
    if (v.is(SeatSchema, value))
      return [{ key, role, code, token: value.token, age: Date.now() - value.at }];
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
  const remove = old.flatMap((seat) => [seat.key, markPrefix(seat.code)]);
  if (remove.length > 0) await deviceStore.write({ remove });
}

/** The rooms that this browser has had a seat in lately, the newest first. Some may have expired. */
export const recentSeats = async (): Promise<{ role: string; code: string }[]> =>
  (await seatsIn(deviceStore, SEATS)).sort((a, b) => a.age - b.age);

const unsentKey = (token: string): string => `${SHARED}/unsent/${token}/`;

/** In the tab, because one of them may be a duel's secret. */
export const keepUnsent = (token: string, unsent: readonly Sent[]): Promise<boolean> =>
  tabStore.write(
    unsent.length > 0 ? { put: { [unsentKey(token)]: unsent } } : { remove: [unsentKey(token)] },
  );

export const loadUnsent = async (token: string): Promise<Sent[]> =>
  (await tabStore.read(unsentKey(token)))
    .flatMap(([, unsent]) => unsent)
    .filter((sent) => v.is(SendSchema, sent));

/** Each round counts once, however often its result is seen. Its mark goes with the seat. */
export async function recordRound(code: string, token: string, view: SeatView): Promise<void> {
  const record = recordInRoom(view, profileId(), Date.now());
  const mark = `${markPrefix(code)}${token.slice(0, 8)}/${view.roundId}/`;
  if (record) await deviceStore.write({ add: { [mark]: true }, rounds: [record] });
}
