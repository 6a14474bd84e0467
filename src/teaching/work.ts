/** One pupil's go at one list, however it reached the teacher. A class book is made of these. */
import * as v from 'valibot';
import { GAMES } from '../engine/rules.js';
import { identityOf } from '../engine/text.js';
import { fnv1a } from '../learning/hash.js';
import { marksOfSeat } from '../match/marks.js';
import type { Settings } from '../match/settings.js';
import type { Report, Results } from '../rooms/protocol.js';
import type { HandIn } from '../sharing/hand-in.js';

export const WorkSchema = v.object({
  source: v.picklist(['room', 'homework', 'hand-in']),
  pupil: v.string(),
  title: v.string(),
  lang: v.string(),
  game: v.picklist(GAMES),
  at: v.number(),
  /** The Monday of the week that it counts for. */
  week: v.pipe(v.string(), v.isoDate()),
  marks: v.array(
    v.object({ text: v.string(), won: v.boolean(), misses: v.number(), hinted: v.boolean() }),
  ),
});

export type Work = Readonly<v.InferOutput<typeof WorkSchema>>;

/** By an id that is the same whenever the same work arrives, so that it counts once. */
export type Works = Readonly<Record<string, Work>>;

/** The Monday of a moment's week, on the teacher's calendar. */
type WeekOf = (at: number) => string;

/** Neither capitals nor the kind of apostrophe make another pupil. */
export const pupilId = (name: string): string => fnv1a([identityOf(name)]).toString(36);

export const workOfHandIn = (handIn: HandIn, weekOf: WeekOf): Works => ({
  [`hand-in-${handIn.at}-${pupilId(handIn.pupil)}`]: {
    ...handIn,
    source: 'hand-in',
    week: weekOf(handIn.at),
  },
});

/** It counts for the week in which it was set, however late it is done. */
export const worksOfHomework = (
  code: string,
  { title = '', lang, game }: Settings,
  { setAt, pupils }: Report,
  weekOf: WeekOf,
): Works =>
  Object.fromEntries(
    pupils.map(({ id, name, marks, at }): [string, Work] => [
      `homework-${code}-${id}`,
      {
        source: 'homework',
        pupil: name,
        title,
        lang,
        game,
        at: at ?? setAt,
        week: weekOf(setAt),
        marks: [...marks],
      },
    ]),
  );

/** `match` tells it from the room's other matches, and from other rooms'. */
export const worksOfRoom = (
  match: string,
  { title = '', lang, game }: Settings,
  { rounds, standings }: Results,
  at: number,
  weekOf: WeekOf,
): Works =>
  Object.fromEntries(
    standings.flatMap(({ id, name }): [string, Work][] => {
      const marks = marksOfSeat(rounds, id);
      if (name === null || marks.length === 0) return [];
      return [
        [
          `room-${match}-${id}`,
          { source: 'room', pupil: name, title, lang, game, at, week: weekOf(at), marks },
        ],
      ];
    }),
  );
