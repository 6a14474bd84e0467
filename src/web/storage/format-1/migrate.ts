/**
 * Moves format 1, which was in localStorage and sessionStorage, into today's stores. It can be cut
 * short at any point: each step can be done twice, and an old key goes only after its copy has been
 * read back. Whatever can't be read is named and left.
 */
import { fnv1a } from '../../../learning/hash.js';
import { deviceLanguage } from '../../services/language.js';
import { deviceStore } from '../device.js';
import { preferencesKey } from '../preferences.js';
import type { Store } from '../store.js';
import { tabStore } from '../tab.js';
import { report } from '../troubles.js';
import { type Copy, translate } from './translate.js';

const PREFIX = 'hangman:1:';

/** Lists the old keys that were read back. One that a crash brings back must not undo later changes. */
const COPIED = 'copied-from-1';

interface Item {
  readonly storage: Storage;
  readonly key: string;
  readonly text: string;
  readonly mark: number;
}

export async function migrate(): Promise<void> {
  const items = [localStorage, sessionStorage].flatMap(itemsIn);
  const stored = (await deviceStore.read(COPIED))[0]?.[1];
  const copied = new Set<unknown>(Array.isArray(stored) ? stored : []);

  const copies = new Map<Item, Copy>();
  // Rounds come first, because a day's first result outranks whatever match was left open.
  const isRound = ({ key }: Item): number => Number(key.startsWith(`${PREFIX}round:`));
  for (const item of items
    .filter(({ mark }) => !copied.has(mark))
    .sort((a, b) => isRound(b) - isRound(a))) {
    const copy = await translate(
      item.key.slice(PREFIX.length),
      item.text,
      item.storage === sessionStorage,
    );
    if (typeof copy === 'string') report(copy);
    else copies.set(item, copy);
  }

  for (const store of [deviceStore, tabStore]) {
    const own = [...copies].filter(([, copy]) => copy.store === store);
    const safe = await copyInto(
      store,
      own.map(([, copy]) => copy),
    );
    for (const [item, copy] of own) if (safe.has(copy)) copied.add(item.mark);
  }
  if (copies.size > 0)
    await deviceStore.write({ put: { ...(await stayingInEnglish()), [COPIED]: [...copied] } });
  for (const { storage, key, text, mark } of items) {
    // A tab of the old version may have written it again since.
    if (copied.has(mark) && storage.getItem(key) === text) storage.removeItem(key);
  }
}

/** Format 1's words were English unless another language was chosen. Today's follow the device. */
async function stayingInEnglish(): Promise<Record<string, string>> {
  const key = `${preferencesKey()}lang`;
  const isSettled = (deviceLanguage() ?? 'en') === 'en' || (await deviceStore.read(key)).length > 0;
  return isSettled ? {} : { [key]: 'en' };
}

const itemsIn = (storage: Storage): Item[] =>
  Object.keys(storage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => {
      const text = storage.getItem(key) ?? '';
      // Two hashes, so that no two of many thousands of keys share a mark.
      const place = storage === localStorage ? 'device' : 'tab';
      return {
        storage,
        key,
        text,
        mark: fnv1a([place, key, text]) * 2 ** 21 + (fnv1a([text, key]) >>> 11),
      };
    });

async function contentsOf(store: Store) {
  const [values, rounds] = await Promise.all([store.read(''), store.roundsAfter(0)]);
  const byId = rounds.map(([, round]) => [Reflect.get(Object(round), 'id'), round] as const);
  return { values: new Map(values), rounds: new Map(byId) };
}

/** Writes the copies in one transaction, and returns those that were then read back whole. */
async function copyInto(store: Store, copies: readonly Copy[]): Promise<Set<Copy>> {
  if (copies.length === 0) return new Set();
  const before = await contentsOf(store);
  const keys = [...before.values.keys()];
  const filled = new Set<string>();
  // A slot that has a match keeps it, because that one is the newer.
  const valuesFor = ({ slot, values }: Copy): Copy['values'] => {
    if (slot === undefined) return values;
    if (filled.has(slot) || keys.some((key) => key.startsWith(slot))) return {};
    filled.add(slot);
    return values;
  };
  const planned = copies.map((copy) => ({ copy, values: valuesFor(copy) }));
  const rounds = copies
    .flatMap(({ round }) => (round && !before.rounds.has(round.id) ? [round] : []))
    .sort((a, b) => a.at - b.at);
  await store.write({
    put: Object.fromEntries(planned.flatMap(({ values }) => Object.entries(values))),
    rounds,
  });

  const after = await contentsOf(store);
  const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
  const whole = planned.filter(
    ({ copy: { round }, values }) =>
      (!round || same(after.rounds.get(round.id), round)) &&
      Object.entries(values).every(([key, value]) => same(after.values.get(key), value)),
  );
  return new Set(store.isLasting ? whole.map(({ copy }) => copy) : []);
}
