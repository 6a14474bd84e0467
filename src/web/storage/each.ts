import * as v from 'valibot';
import { deviceStore } from './device.js';
import { type DataKind, report } from './troubles.js';

/** The values at `PREFIX/ID/`, by their ids. One that doesn't fit the schema is reported, and left. */
export async function readEach<Value>(
  prefix: string,
  schema: v.GenericSchema<Value>,
  kind: DataKind,
): Promise<Record<string, Value>> {
  const values: Record<string, Value> = {};
  for (const [key, value] of await deviceStore.read(prefix)) {
    if (v.is(schema, value)) values[key.slice(prefix.length, -1)] = value;
    else report(kind);
  }
  return values;
}
