/** What each key of format 1 becomes. */

import * as v from 'valibot';
import { readRecord } from '../../../learning/read-record.js';
import type { RoundRecord } from '../../../learning/record.js';
import { CHALLENGE, CHALLENGE_FIELDS } from '../challenge-draft.js';
import { deviceStore } from '../device.js';
import { fieldsIn } from '../fields.js';
import { keyedUnder } from '../keys.js';
import { LIST_FIELDS, ROW_FIELDS, valuesOfEdit } from '../lists.js';
import {
  bookmark,
  replayStored,
  type StoredMatch,
  slotKey,
  storeOf,
  valuesOf,
} from '../matches.js';
import { preferencesKey } from '../preferences.js';
import { PREFERENCE_FIELDS } from '../schemas.js';
import { SeatSchema, seatKey } from '../seats.js';
import { type Store, sortable } from '../store.js';
import { tabStore } from '../tab.js';
import type { DataKind, Trouble } from '../troubles.js';
import { matchOfDaily, matchOfReverse, matchOfSession } from './matches.js';

export interface Copy {
  readonly store: Store;
  readonly values: Readonly<Record<string, unknown>>;
  /** The key of the slot that the values would fill. */
  readonly slot?: string;
  readonly round?: RoundRecord & { readonly id: string };
}

const KINDS: Readonly<Record<string, DataKind>> = {
  preferences: 'preferences',
  round: 'rounds',
  list: 'lists',
  session: 'matches',
  reverse: 'matches',
  seat: 'seats',
};

/** `key` is without its prefix. */
export async function translate(
  key: string,
  text: string,
  isInTab: boolean,
): Promise<Copy | Trouble> {
  const [name = '', ...rest] = key.split(':');
  try {
    return await copyOf(name, rest, JSON.parse(text), isInTab ? tabStore : deviceStore);
  } catch {
    return KINDS[name] ?? 'drafts';
  }
}

/** Throws if the data is damaged. */
async function copyOf(
  name: string,
  rest: string[],
  data: unknown,
  store: Store,
): Promise<Copy | Trouble> {
  // As in format 1, a field that is wrong falls back by itself.
  const fieldsOf = <Schemas extends v.ObjectEntries>(schemas: Schemas, kind: DataKind) =>
    fieldsIn(Object.entries(v.parse(v.looseObject({}), data)), '', schemas, kind);

  switch (name) {
    case 'preferences':
      return {
        store,
        values: keyedUnder(preferencesKey(), fieldsOf(PREFERENCE_FIELDS, 'preferences')),
      };
    case 'challenge':
      return { store, values: keyedUnder(CHALLENGE, fieldsOf(CHALLENGE_FIELDS, 'drafts')) };
    case 'seat':
      return {
        store,
        values: { [seatKey(rest[0] ?? '', rest[1] ?? '')]: v.parse(SeatSchema, data) },
      };
    case 'list': {
      const { entries } = v.parse(v.object({ entries: v.array(v.object(ROW_FIELDS)) }), data);
      const rows = entries.map((cells, index) => ({ ...cells, id: sortable(index + 1) }));
      return {
        store,
        values: valuesOfEdit(rest.join(':'), { fields: fieldsOf(LIST_FIELDS, 'lists'), rows }),
      };
    }
    case 'round': {
      const record = readRecord(data);
      if (typeof record === 'string') return record === 'newer' ? record : 'rounds';
      const daily = matchOfDaily(record);
      return {
        ...(daily ? copyOfMatch(daily) : { store, values: {} }),
        round: { ...record, id: rest.join(':') },
      };
    }
    case 'session':
      return copyOfMatch(await matchOfSession(rest.join(':'), data));
    case 'reverse':
      return copyOfMatch(matchOfReverse(data));
    default:
      return 'drafts';
  }
}

const copyOfMatch = (match: StoredMatch): Copy => ({
  store: storeOf(match.slot),
  slot: slotKey(match.slot),
  values: { ...valuesOf(match), ...bookmark(match, replayStored(match)).put },
});
