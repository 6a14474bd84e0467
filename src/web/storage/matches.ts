/**
 * A match is stored as a room is: its set-up, then a key for each action. An action is added only
 * if its key is free, so of two tabs that act at once one wins, and the other takes that up.
 */
import { recordOf } from '../../learning/record.js';
import type { Action } from '../../match/actions.js';
import type { Change } from '../../match/change.js';
import { formatOf } from '../../match/formats.js';
import { replay, startMatch } from '../../match/step.js';
import { deviceStore } from './device.js';
import { groupedUnder, keyedUnder } from './keys.js';
import { profileId } from './profiles.js';
import { loadReader } from './reader.js';
import type { SetUp } from './schemas.js';
import { type Changes, type Store, sortable } from './store.js';
import { tabStore } from './tab.js';
import { report } from './troubles.js';

export type { SetUp };

/** Where one game's match is kept, such as `solo` or `daily:2027-01-31`. */
export interface Slot {
  readonly name: string;
  /** What one player typed for another goes when the tab does. */
  readonly isPrivate?: boolean | undefined;
}

export interface StoredMatch {
  readonly slot: Slot;
  /** Counts the matches that the slot has had. */
  readonly generation: number;
  readonly setUp: SetUp;
  readonly actions: readonly Action[];
}

export const storeOf = ({ isPrivate }: Slot): Store => (isPrivate ? tabStore : deviceStore);
export const slotKey = ({ name }: Slot): string => `${profileId()}/matches/${name}/`;
const matchKey = (slot: Slot, generation: number): string =>
  `${slotKey(slot)}${sortable(generation)}/`;

export function replayStored({ setUp, actions }: StoredMatch): Change {
  const started = startMatch(setUp.settings, setUp.names);
  if (!started.ok) throw new RangeError(`The match can't start: ${started.refusal.code}.`);
  return replay(started.value, actions);
}

async function readSlot(slot: Slot): Promise<{ generation: number; stored?: StoredMatch }> {
  const prefix = slotKey(slot);
  const [name, entries] = groupedUnder(await storeOf(slot).read(prefix), prefix).at(-1) ?? [];
  if (!entries) return { generation: 0 };
  const generation = Number(name) || 0;
  const [setUp, ...actions] = entries.map(([, value]) => value);
  const { is, SetUpSchema, ActionsSchema } = await loadReader();
  if (
    is(SetUpSchema, setUp) &&
    is(ActionsSchema, actions) &&
    startMatch(setUp.settings, setUp.names).ok
  )
    return { generation, stored: { slot, generation, setUp, actions } };
  report('matches');
  return { generation };
}

export const loadMatch = async (slot: Slot): Promise<StoredMatch | undefined> =>
  (await readSlot(slot)).stored;

/** The keys and values of a whole match. */
export const valuesOf = ({ slot, generation, setUp, actions }: StoredMatch) =>
  keyedUnder(
    matchKey(slot, generation),
    Object.fromEntries([setUp, ...actions].map((value, index) => [sortable(index), value])),
  );

/** Takes the place of `old`, unless another tab has just done so. A damaged match is left as it is. */
export async function replaceMatch(
  slot: Slot,
  setUp: SetUp,
  old?: StoredMatch,
): Promise<StoredMatch> {
  const { generation, stored } = await readSlot(slot);
  if (stored && stored.generation !== old?.generation) return stored;
  const match = { slot, generation: generation + 1, setUp, actions: [] };
  const remove = stored ? [matchKey(slot, generation)] : [];
  const isWritten = await storeOf(slot).write({ remove, add: valuesOf(match) });
  return isWritten ? match : replaceMatch(slot, setUp, old);
}

/** With it goes the record of any round that it ended. False if another tab got there first. */
export async function addAction(
  stored: StoredMatch,
  index: number,
  action: Action,
  change: Change,
): Promise<boolean> {
  const { slot, generation } = stored;
  const add = { [matchKey(slot, generation) + sortable(index)]: action };
  const record = recordOf(change, profileId(), action.at ?? 0);
  const rounds = record ? [record] : [];
  if (!slot.isPrivate)
    return deviceStore.write({ add, rounds, ...bookmark(stored, change, action.at) });
  const isWritten = await tabStore.write({ add });
  if (record) await deviceStore.write({ rounds });
  return isWritten;
}

export const bookmarksKey = (): string => `${profileId()}/bookmarks/`;

/** A link that is part played has a bookmark, so that Home can lead back to it without loading it. */
export function bookmark({ slot, setUp }: StoredMatch, { match }: Change, at = 0): Changes {
  const { link, settings } = setUp;
  if (!link) return {};
  const key = `${bookmarksKey()}${slot.name}/`;
  const isOver = match.phase === (isChallenge(setUp) ? 'result' : 'finished');
  return isOver ? { remove: [key] } : { put: { [key]: { link, title: settings.title, at } } };
}

/** Newest first. */
export async function loadBookmarks() {
  const stored = await deviceStore.read(bookmarksKey());
  if (stored.length === 0) return [];
  const { is, BookmarkSchema } = await loadReader();
  return stored
    .flatMap(([, value]) => (is(BookmarkSchema, value) ? [value] : []))
    .sort((a, b) => b.at - a.at);
}

/** One secret that a friend has sent. */
export const isChallenge = (setUp: SetUp): boolean =>
  setUp.settings.game === 'duel' && formatOf(setUp).secretFrom === 'deck';
