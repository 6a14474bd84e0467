/** Works out what a backup adds to a device. docs/formats.md has the rules. */
import { fnv1a } from '../../learning/hash.js';
import { DEFAULT_PROFILE } from '../../learning/profile.js';
import type { Holdings } from '../../sharing/backup.js';
import type { Entries } from './keys.js';

export interface Restoration {
  readonly put: Readonly<Record<string, unknown>>;
  /** The device's and the new ones, in the order of play. Empty if there are no new ones. */
  readonly rounds: readonly unknown[];
  readonly added: { readonly lists: number; readonly works: number; readonly rounds: number };
}

const LIST = /^[^/]+\/lists\/[^/]+\//;
const MATCH = /^[^/]+\/matches\/[^/]+\//;
const WORK = /^[^/]+\/book\/works\//;
const FIRST_PLAYER = new RegExp(
  `^(profiles/all/|)${DEFAULT_PROFILE}/(?=name|avatar|preferences/|matches/|bookmarks/)`,
);

/** Whatever the order of an object's fields. */
const textOf = (value: unknown): string =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );

const field = (value: unknown, name: string): unknown => Object(value)[name];

/** Each device has a first player. Where the two are different children, the backup's gets a profile of their own. */
function withOwnProfile(backup: Holdings, device: Holdings): Holdings {
  const nameIn = ({ values }: Holdings) =>
    values.find(([key]) => key === `profiles/all/${DEFAULT_PROFILE}/name`)?.[1];
  const isFirst = (round: unknown): boolean =>
    (field(round, 'profile') ?? DEFAULT_PROFILE) === DEFAULT_PROFILE;
  const [theirs, ours] = [nameIn(backup), nameIn(device)];
  if (!theirs || !ours || theirs === ours) return backup;
  // A round in common means one child, who has been renamed.
  const played = new Set(device.rounds.filter(isFirst).map(textOf));
  if (backup.rounds.some((round) => played.has(textOf(round)))) return backup;
  const profile = `restored-${fnv1a([String(theirs)]).toString(36)}`;
  return {
    values: backup.values.map(([key, value]) => [
      key.replace(FIRST_PLAYER, `$1${profile}/`),
      value,
    ]),
    rounds: backup.rounds.map((round) => (isFirst(round) ? { ...Object(round), profile } : round)),
  };
}

/** The keys of a list or of a match make sense only together. */
function unitsOf(values: Entries): Map<string, Entries[number][]> {
  const units = new Map<string, Entries[number][]>();
  for (const entry of values) {
    const unit = (LIST.exec(entry[0]) ?? MATCH.exec(entry[0]) ?? entry)[0];
    (units.get(unit) ?? units.set(unit, []).get(unit))?.push(entry);
  }
  return units;
}

function valuesToAdd(
  backup: Entries,
  device: Entries,
  nameCopy: (title: string) => string,
): Entries {
  const [held, heldUnits] = [new Map(device), unitsOf(device)];
  const isNew = ([key]: Entries[number]): boolean => !held.has(key);
  const marksIn = (work: unknown): number => Number(field(field(work, 'marks'), 'length'));
  return [...unitsOf(backup)].flatMap(([unit, entries]) => {
    const clashes = entries.some(
      ([key, value]) => held.has(key) && textOf(held.get(key)) !== textOf(value),
    );
    if (WORK.test(unit))
      return entries.filter(([key, work]) => !(marksIn(held.get(key)) >= marksIn(work)));
    if (MATCH.test(unit)) {
      const isAhead =
        !clashes &&
        entries.filter((entry) => !isNew(entry)).length === (heldUnits.get(unit)?.length ?? 0);
      return isAhead ? entries.filter(isNew) : [];
    }
    if (!clashes || !LIST.test(unit)) return entries.filter(isNew);
    // Named after its content, so that restoring twice makes one copy.
    const copy = `${unit.slice(0, -1)}-${fnv1a([textOf(entries)]).toString(36)}/`;
    if (heldUnits.has(copy)) return [];
    return entries.map(
      ([key, value]) =>
        [
          key.replace(unit, copy),
          key === `${unit}title` ? nameCopy(String(value)) : value,
        ] as const,
    );
  });
}

/** Two rounds can be alike, so each of the device's stands for only one of the backup's. */
function roundsToAdd(backup: readonly unknown[], device: readonly unknown[]): unknown[] {
  const counts = new Map<string, number>();
  const count = (round: unknown, by: number): number => {
    // Only a round from format 1 has an id, and no two may share one.
    const name = textOf(field(round, 'id') ?? round);
    return counts.set(name, (counts.get(name) ?? 0) + by).get(name) ?? 0;
  };
  for (const round of device) count(round, 1);
  return backup.filter((round) => count(round, -1) < 0);
}

export function restorationOf(
  given: Holdings,
  device: Holdings,
  nameCopy: (title: string) => string,
): Restoration {
  const backup = withOwnProfile(given, device);
  const values = valuesToAdd(backup.values, device.values, nameCopy);
  const rounds = roundsToAdd(backup.rounds, device.rounds);
  const units = [...unitsOf(values).keys()];
  const timeOf = (round: unknown): number => Number(field(round, 'at')) || 0;
  return {
    put: Object.fromEntries(values),
    rounds:
      rounds.length > 0 ? [...device.rounds, ...rounds].sort((a, b) => timeOf(a) - timeOf(b)) : [],
    added: {
      lists: units.filter((unit) => LIST.test(unit)).length,
      works: units.filter((unit) => WORK.test(unit)).length,
      rounds: rounds.length,
    },
  };
}
