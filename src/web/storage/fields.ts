/** An object that is stored with a key for each field, so that one bad value costs no other. */
import * as v from 'valibot';
import type { Entries } from './keys.js';
import { type DataKind, report } from './troubles.js';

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
