/**
 * A match is stored as a room is: its set-up, then a key for each action. An action is added only
 * if its key is free, so of two tabs that act at once one wins, and the other takes that up.
 */
import * as v from 'valibot';
import { recordOf } from '../../learning/record.js';
import { type Action, ActionSchema, CardSchema } from '../../match/actions.js';
import type { Change } from '../../match/change.js';
import { formatOf } from '../../match/formats.js';
import { SettingsSchema } from '../../match/settings.js';
import { replay, startMatch } from '../../match/step.js';
import { LEVELS } from '../../words/entry.js';
import { deviceStore, PROFILE } from './device.js';
import { groupedUnder, keyedUnder } from './fields.js';
import { type Changes, type Store, sortable } from './store.js';
import { tabStore } from './tab.js';
import { report } from './troubles.js';

const SetUpSchema = v.object({
  settings: SettingsSchema,
  names: v.optional(v.array(v.string())),
  /** The cards themselves and not a seed, whose meaning would change with the packs. */
  queue: v.optional(v.array(CardSchema)),
  /** With no queue, each card is drawn from this pack when it is needed. */
  pack: v.optional(v.string()),
  level: v.optional(v.picklist(LEVELS)),
  /** The fragment of the link that it came from. */
  link: v.optional(v.string()),
});

const ActionsSchema = v.array(v.intersect([ActionSchema, v.object({ at: v.number() })]));

export type SetUp = v.InferOutput<typeof SetUpSchema>;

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
export const slotKey = ({ name }: Slot): string => `${PROFILE}/matches/${name}/`;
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
  if (
    v.is(SetUpSchema, setUp) &&
    v.is(ActionsSchema, actions) &&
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
  const record = recordOf(change, PROFILE, action.at ?? 0);
  const rounds = record ? [record] : [];
  if (!slot.isPrivate)
    return deviceStore.write({ add, rounds, ...bookmark(stored, change, action.at) });
  const isWritten = await tabStore.write({ add });
  if (record) await deviceStore.write({ rounds });
  return isWritten;
}

const BOOKMARKS = `${PROFILE}/bookmarks/`;
const BookmarkSchema = v.object({
  link: v.string(),
  title: v.optional(v.string()),
  at: v.number(),
});

/** A link that is part played has a bookmark, so that Home can lead back to it without loading it. */
export function bookmark({ slot, setUp }: StoredMatch, { match }: Change, at = 0): Changes {
  const { link, settings } = setUp;
  if (!link) return {};
  const key = `${BOOKMARKS}${slot.name}/`;
  const isOver = match.phase === (isChallenge(setUp) ? 'result' : 'finished');
  return isOver ? { remove: [key] } : { put: { [key]: { link, title: settings.title, at } } };
}

/** Newest first. */
export const loadBookmarks = async () =>
  (await deviceStore.read(BOOKMARKS))
    .flatMap(([, value]) => (v.is(BookmarkSchema, value) ? [value] : []))
    .sort((a, b) => b.at - a.at);

/** One secret that a friend has sent. */
export const isChallenge = (setUp: SetUp): boolean =>
  setUp.settings.game === 'duel' && formatOf(setUp).secretFrom === 'deck';
