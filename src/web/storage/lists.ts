import * as v from 'valibot';
import { loadPreferences, RULE_FIELDS } from './preferences.js';
import { deviceStore } from './storage.js';

const ListSchema = v.object({
  ...RULE_FIELDS,
  title: v.string(),
  /** What is in the box for pasting. */
  draft: v.optional(v.string(), ''),
  game: v.picklist(['solo', 'spaces']),
  /** As they were typed, so a row may be empty or unplayable. */
  entries: v.array(v.object({ text: v.string(), clue: v.optional(v.string()) })),
});

export type ClassList = v.InferOutput<typeof ListSchema>;

export function emptyList(): ClassList {
  const { lang, strictAccents, theme } = loadPreferences();
  return {
    title: '',
    draft: '',
    game: 'solo',
    lang,
    misses: undefined,
    strictAccents,
    theme,
    entries: [],
  };
}

export const loadList = (id: string): ClassList | undefined =>
  deviceStore.read(`list:${id}`, ListSchema);
export const saveList = (id: string, list: ClassList): void =>
  deviceStore.write(`list:${id}`, list);
export const removeList = (id: string): void => deviceStore.remove(`list:${id}`);

/** Newest first. */
export const listIds = (): string[] =>
  deviceStore
    .keys('list:')
    .map((key) => key.slice('list:'.length))
    .sort()
    .reverse();
