/** The class book: works, sorted into pupils and weeks. Only the works and the merged names are stored. */
import { identityOf } from '../engine/text.js';
import { type Count, countOf, type Grade, gradeOf, type Sheet } from './grades.js';
import { pupilId, type Work, type Works } from './work.js';

/** Says that the works under one name are another pupil's. */
export interface Merge {
  readonly from: string;
  readonly into: string;
}

export interface Entry extends Work {
  readonly id: string;
  /** After any merging. */
  readonly owner: Pupil;
}

export interface Pupil {
  readonly id: string;
  readonly name: string;
}

export interface Week {
  readonly monday: string;
  /** The earliest first. */
  readonly entries: readonly Entry[];
}

export interface Book {
  readonly pupils: readonly Pupil[];
  /** The earliest first. */
  readonly weeks: readonly Week[];
}

const byName = new Intl.Collator(undefined, { numeric: true });

export function bookOf(works: Works, merges: readonly Merge[]): Book {
  const targets = new Map(merges.map(({ from, into }) => [pupilId(from), into]));
  const pupils = new Map<string, Pupil>();
  const weeks = new Map<string, Entry[]>();

  function ownerOf(written: string): Pupil {
    let name = written;
    // Two restored books may have merged the same names in opposite ways.
    const seen: string[] = [];
    while (targets.has(pupilId(name)) && !seen.includes(name)) {
      seen.push(name);
      name = targets.get(pupilId(name)) ?? name;
    }
    if (seen.includes(name)) name = seen.slice(seen.indexOf(name)).sort()[0] ?? name;
    const id = pupilId(name);
    return pupils.get(id) ?? (pupils.set(id, { id, name }).get(id) as Pupil);
  }

  for (const [id, work] of Object.entries(works).sort(([, a], [, b]) => a.at - b.at)) {
    const entries = weeks.get(work.week) ?? weeks.set(work.week, []).get(work.week);
    entries?.push({ ...work, id, owner: ownerOf(work.pupil) });
  }
  return {
    pupils: [...pupils.values()].sort((a, b) => byName.compare(a.name, b.name)),
    weeks: [...weeks]
      .map(([monday, entries]) => ({ monday, entries }))
      .sort((a, b) => (a.monday < b.monday ? -1 : 1)),
  };
}

/** By the word's identity. A later go at a word replaces an earlier one, and takes its place in the order. */
export function latestGrades(
  entries: readonly Entry[],
): Map<string, { text: string; lang: string; grade: Grade }> {
  const grades = new Map();
  for (const { marks, game, lang } of entries)
    for (const mark of marks) {
      const word = identityOf(mark.text);
      grades.delete(word);
      grades.set(word, { text: mark.text, lang, grade: gradeOf(mark, game) });
    }
  return grades;
}

export const entriesOf = ({ entries }: Week, { id }: Pupil): Entry[] =>
  entries.filter(({ owner }) => owner.id === id);

/** With a row for each of these pupils, whether or not they played. */
export function sheetOf(week: Week, pupils: readonly Pupil[]): Sheet {
  const words = [...latestGrades(week.entries)].sort(([a], [b]) => byName.compare(a, b));
  return {
    words: words.map(([, { text }]) => text),
    rows: pupils.map((pupil) => {
      const grades = latestGrades(entriesOf(week, pupil));
      return { ...pupil, grades: words.map(([word]) => grades.get(word)?.grade) };
    }),
  };
}

/** Each week in which any of these pupils played. */
export const progressOf = (
  weeks: readonly Week[],
  pupils: readonly Pupil[],
): (Count & { monday: string })[] =>
  weeks
    .map((week) => {
      const grades = pupils.flatMap((pupil) => [...latestGrades(entriesOf(week, pupil)).values()]);
      return { monday: week.monday, ...countOf(grades.map(({ grade }) => grade)) };
    })
    .filter(({ all }) => all > 0);

/** The words that a pupil has not got right since, the latest first. */
export const stillToLearn = ({ weeks }: Book, pupil: Pupil) =>
  [...latestGrades(weeks.flatMap((week) => entriesOf(week, pupil))).values()]
    .filter(({ grade }) => grade !== 'right')
    .reverse();
