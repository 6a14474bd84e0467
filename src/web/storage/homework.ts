/** The homework that was set or looked at here, and a pupil's way back to their own. */
import * as v from 'valibot';
import { fnv1a } from '../../learning/hash.js';
import type { Settings } from '../../match/settings.js';
import type { HomeworkView } from '../../rooms/protocol.js';
import { worksOfHomework } from '../../teaching/work.js';
import { saveWorks, weekOf } from './book.js';
import { deviceStore, SHARED } from './device.js';
import { readEach } from './each.js';
import { bookmarksKey, loadBookmarks } from './matches.js';
import { markPrefix } from './seats.js';

const HOMEWORK = `${SHARED}/homework/`;

const SetSchema = v.object({
  /** The teacher's key to the results. */
  token: v.string(),
  title: v.string(),
  due: v.pipe(v.string(), v.isoDate()),
  setAt: v.number(),
  pupils: v.array(v.object({ name: v.string(), code: v.string() })),
  /** A hash of the works that were last put in the class book, so that deleting them there lasts. */
  copied: v.optional(v.number()),
});

export type SetHomework = v.InferOutput<typeof SetSchema> & { readonly code: string };

/** Newest first. */
export const loadHomework = async (): Promise<SetHomework[]> =>
  Object.entries(await readEach(HOMEWORK, SetSchema, 'homework'))
    .map(([code, homework]) => ({ ...homework, code }))
    .sort((a, b) => b.setAt - a.setAt);

export const saveHomework = ({ code, ...homework }: SetHomework): Promise<boolean> =>
  deviceStore.write({ put: { [`${HOMEWORK}${code}/`]: homework } });

export const forgetHomework = (code: string): Promise<boolean> =>
  deviceStore.write({ remove: [`${HOMEWORK}${code}/`] });

/** Keeps what the server has just said, and puts any news in the class book. */
export async function keepReport(
  code: string,
  token: string,
  settings: Settings,
  { due, report }: HomeworkView,
): Promise<void> {
  if (!report) return;
  const works = worksOfHomework(code, settings, report, weekOf);
  const copied = fnv1a([JSON.stringify(works)]);
  if ((await loadHomework()).some((kept) => kept.code === code && kept.copied === copied)) return;
  const pupils = report.pupils.map((pupil) => ({ name: pupil.name, code: pupil.code }));
  await saveWorks(works);
  await saveHomework({
    code,
    token,
    title: settings.title ?? '',
    due,
    setAt: report.setAt,
    pupils,
    copied,
  });
}

const placeKey = (code: string): string => `${bookmarksKey()}homework:${code}/`;

/** It is a bookmark, so Home leads back to it. */
export const keepPlace = (
  code: string,
  pupil: string,
  title: string | undefined,
): Promise<boolean> =>
  deviceStore.write({
    put: { [placeKey(code)]: { link: `/homework/${code}/${pupil}`, title, at: Date.now() } },
  });

export const loadPlace = async (code: string): Promise<string | undefined> =>
  (await loadBookmarks()).find(({ link }) => link.startsWith(`/homework/${code}/`))?.link;

export const forgetPlace = (code: string): Promise<boolean> =>
  deviceStore.write({ remove: [placeKey(code)] });

/** So that the next child at this device is not shown these results. */
export const forgetFinished = (code: string): Promise<boolean> =>
  deviceStore.write({ remove: [placeKey(code), markPrefix(code)] });
