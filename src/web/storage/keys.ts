/** Keys are paths. These put values under one, and sort them out again. */

export type Entries = readonly (readonly [key: string, value: unknown])[];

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

export const randomPart = (): string => Math.random().toString(36).slice(2, 8);

/** These sort by when they were made. */
export const randomId = (): string => `${Date.now().toString(36)}-${randomPart()}`;
