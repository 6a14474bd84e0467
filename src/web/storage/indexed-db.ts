import { openDB } from 'idb';
import type { Store } from './store.js';

/** The format's version. A newer database refuses to open, and so is left as it is. */
const VERSION = 2;

const startingWith = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

export async function openIndexedDb(): Promise<Store> {
  const database = await openDB('hangman', VERSION, {
    upgrade(empty) {
      empty.createObjectStore('values');
      empty
        .createObjectStore('rounds', { autoIncrement: true })
        .createIndex('id', 'id', { unique: true });
    },
    // A newer version in another tab is waiting to take over.
    blocking: () => database.close(),
  });

  async function entries<Key>(name: string, range: IDBKeyRange): Promise<[Key, unknown][]> {
    const { store } = database.transaction(name);
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return keys.map((key, index) => [key as Key, values[index]]);
  }

  return {
    isLasting: true,
    read: (prefix) => entries('values', startingWith(prefix)),
    roundsAfter: (number) => entries('rounds', IDBKeyRange.lowerBound(number, true)),
    async write({ remove = [], removeRounds = [], put = {}, add = {}, rounds = [] }) {
      const transaction = database.transaction(['values', 'rounds'], 'readwrite');
      const values = transaction.objectStore('values');
      const requests = Promise.all([
        ...remove.map((prefix) => values.delete(startingWith(prefix))),
        ...Object.entries(put).map(([key, value]) => values.put(value, key)),
        ...Object.entries(add).map(([key, value]) => values.add(value, key)),
        ...removeRounds.map((number) => transaction.objectStore('rounds').delete(number)),
        ...rounds.map((round) => transaction.objectStore('rounds').add(round)),
        transaction.done,
      ]);
      // Without this the write waits for the page to hear back, and a reload would abort it.
      transaction.commit();
      try {
        await requests;
        return true;
      } catch (error) {
        if (error instanceof DOMException && error.name === 'ConstraintError') return false;
        throw error;
      }
    },
  };
}
