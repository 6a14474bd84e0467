/** An object that is stored with a key for each field, so that one bad value costs no other. */
import * as v from 'valibot';
import { type DataKind, report } from './troubles.js';

type Entries = readonly (readonly [key: string, value: unknown])[];

/** The values whose keys are directly under `prefix`, each by the rest of its key, if it fits its schema. */
export function fieldsIn<Schemas extends v.ObjectEntries>(
  entries: Entries,
  prefix: string,
  schemas: Schemas,
  kind: DataKind,
): { [Name in keyof Schemas]?: v.InferOutput<Schemas[Name]> } {
  const fields = entries.flatMap(([key, value]) => {
    const name = key.slice(prefix.length);
    const schema = key.startsWith(prefix) && schemas[name];
    if (!schema) return [];
    const parsed = v.safeParse(schema as v.GenericSchema, value);
    if (!parsed.success) report(kind);
    return parsed.success ? [[name, parsed.output]] : [];
  });
  return Object.fromEntries(fields);
}

export const keyedUnder = (prefix: string, fields: object): Record<string, unknown> =>
  Object.fromEntries(Object.entries(fields).map(([name, value]) => [prefix + name, value]));

/** By the next part of each key after `prefix`, in the order of the keys. */
export function groupedUnder(entries: Entries, prefix: string): [name: string, entries: Entries][] {
  const groups = new Map<string, Entries[number][]>();
  for (const entry of entries) {
    if (!entry[0].startsWith(prefix)) continue;
    const [name = ''] = entry[0].slice(prefix.length).split('/');
    (groups.get(name) ?? groups.set(name, []).get(name))?.push(entry);
  }
  return [...groups];
}
