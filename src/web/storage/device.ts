/** What this device keeps, for all of its tabs. Memory stands in when storage is blocked or full. */
import { DEFAULT_PROFILE } from '../../learning/profile.js';
import { openIndexedDb } from './indexed-db.js';
import { type Changes, memoryStore, type Store } from './store.js';
import { report } from './troubles.js';

/** What all profiles share is kept under the default one's id. */
export const SHARED = DEFAULT_PROFILE;

const channel = globalThis.BroadcastChannel && new BroadcastChannel('hangman');

let isLasting = true;

/** Takes along whatever can still be read, so that play goes on from where it was. */
async function fallBack(error: unknown, failed?: Store): Promise<Store> {
  isLasting = false;
  if (error instanceof DOMException && error.name === 'VersionError') report('newer');
  report('not-saved');
  const copy =
    failed && Promise.all([failed.read(''), failed.roundsAfter(0)]).catch(() => undefined);
  const [values, rounds] = (await copy) ?? [];
  return memoryStore(new Map(values), rounds);
}

let backing = openIndexedDb().catch(fallBack);

async function use<Value>(work: (store: Store) => Promise<Value>): Promise<Value> {
  const store = await backing;
  try {
    return await work(store);
  } catch (error) {
    if (isLasting) backing = fallBack(error, store);
    return work(await backing);
  }
}

export const deviceStore: Store & { writeQuietly(changes: Changes): Promise<boolean> } = {
  get isLasting() {
    return isLasting;
  },
  read: (prefix) => use((store) => store.read(prefix)),
  roundsAfter: (number) => use((store) => store.roundsAfter(number)),
  /** For what other tabs can work out for themselves. */
  writeQuietly: (changes) => use((store) => store.write(changes)),
  async write(changes) {
    const isWritten = await deviceStore.writeQuietly(changes);
    if (isWritten) channel?.postMessage(null);
    return isWritten;
  },
};

/** Calls back when another tab has written, and when this one is shown again. Returns the way to stop. */
export function watchDevice(onChange: () => void): () => void {
  const stop = new AbortController();
  const options = { signal: stop.signal, capture: true };
  channel?.addEventListener('message', onChange, options);
  for (const type of ['visibilitychange', 'pageshow']) addEventListener(type, onChange, options);
  return () => stop.abort();
}
