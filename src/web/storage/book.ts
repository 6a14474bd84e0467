/** The class book's works, and the names that the teacher has merged. */
import * as v from 'valibot';
import { dateOf } from '../../learning/daily.js';
import { type Book, bookOf, type Merge } from '../../teaching/book.js';
import { pupilId, WorkSchema, type Works } from '../../teaching/work.js';
import { deviceStore, SHARED } from './device.js';
import { readEach } from './each.js';
import { keyedUnder } from './keys.js';

const WORKS = `${SHARED}/book/works/`;
const MERGES = `${SHARED}/book/merges/`;

const MergeSchema = v.object({ from: v.string(), into: v.string() });

export function weekOf(at: number): string {
  const day = new Date(at);
  day.setDate(day.getDate() - ((day.getDay() + 6) % 7));
  return dateOf(day);
}

export async function loadBook(): Promise<Book & { merges: Merge[] }> {
  const [works, byName] = await Promise.all([
    readEach(WORKS, WorkSchema, 'book'),
    readEach(MERGES, MergeSchema, 'book'),
  ]);
  const merges = Object.values(byName);
  return { ...bookOf(works, merges), merges };
}

const closed = (works: Works) =>
  Object.fromEntries(Object.entries(works).map(([id, work]) => [`${id}/`, work]));

export const saveWorks = (works: Works): Promise<boolean> =>
  deviceStore.write({ put: keyedUnder(WORKS, closed(works)) });

/** False if the book has one of them already. */
export const addWorks = (works: Works): Promise<boolean> =>
  deviceStore.write({ add: keyedUnder(WORKS, closed(works)) });

const mergeKey = (from: string): string => `${MERGES}${pupilId(from)}/`;

export const removeWorks = (
  works: readonly { id: string }[],
  merges: readonly Merge[] = [],
): Promise<boolean> =>
  deviceStore.write({
    remove: [
      ...works.map(({ id }) => `${WORKS}${id}/`),
      ...merges.map(({ from }) => mergeKey(from)),
    ],
  });

export const saveMerge = (merge: Merge): Promise<boolean> =>
  deviceStore.write({ put: { [mergeKey(merge.from)]: merge } });
