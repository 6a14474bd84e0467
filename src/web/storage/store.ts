/**
 * What the browser keeps things in. Keys are paths, such as `default/lists/ID/title`, and each
 * holds the smallest thing that can change. So a write needs no read first, a reload can't cut it
 * in half, and one tab never writes over what another has done. docs/browser.md lists the keys.
 */
import type { RoundRecord } from '../../learning/record.js';

export interface Changes {
  /** Every key that starts with one of these goes, before anything is written. */
  readonly remove?: readonly string[];
  /** By their numbers. */
  readonly removeRounds?: readonly number[];
  readonly put?: Readonly<Record<string, unknown>>;
  /** If one of these keys is taken, nothing at all is changed. */
  readonly add?: Readonly<Record<string, unknown>>;
  /** Each gets the next number. One with an `id` can be added only once. */
  readonly rounds?: readonly (RoundRecord & { readonly id?: string })[];
}

export interface Store {
  /** False once what is written will be forgotten with the page. */
  readonly isLasting: boolean;
  /** In the order of their keys. */
  read(prefix: string): Promise<[key: string, value: unknown][]>;
  roundsAfter(number: number): Promise<[number: number, round: unknown][]>;
  /** All of the changes or none. False if a key or an id was taken. */
  write(changes: Changes): Promise<boolean>;
}

export function memoryStore(
  values = new Map<string, unknown>(),
  stored: [number, unknown][] = [],
): Store {
  const rounds = new Map(stored);
  // Not `at`: this runs before the polyfills have loaded.
  let lastNumber = stored[stored.length - 1]?.[0] ?? 0;
  const keysFrom = (prefix: string) => [...values.keys()].filter((key) => key.startsWith(prefix));
  return {
    isLasting: false,
    read: async (prefix) =>
      keysFrom(prefix)
        .sort()
        .map((key) => [key, values.get(key)]),
    roundsAfter: async (after) => [...rounds].filter(([number]) => number > after),
    async write({ remove = [], removeRounds = [], put = {}, add = {}, rounds: added = [] }) {
      if (Object.keys(add).some((key) => values.has(key))) return false;
      for (const key of remove.flatMap(keysFrom)) values.delete(key);
      for (const [key, value] of Object.entries({ ...put, ...add })) values.set(key, value);
      for (const number of removeRounds) rounds.delete(number);
      for (const round of added) rounds.set(++lastNumber, round);
      return true;
    },
  };
}

/** A number as part of a key, so that keys sort as their numbers do. */
export const sortable = (number: number): string => String(number).padStart(6, '0');
