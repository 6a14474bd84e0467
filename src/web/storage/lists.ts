/** Class lists. Each field and each cell has a key of its own, so two tabs can edit one list. */
import * as v from 'valibot';
import { deviceStore, SHARED } from './device.js';
import { fieldsIn } from './fields.js';
import { groupedUnder, keyedUnder, randomId, randomPart } from './keys.js';
import { FIRST_THEME, preferences } from './preferences.js';
import { RULE_FIELDS } from './schemas.js';
import { sortable } from './store.js';

export const LIST_FIELDS = {
  ...RULE_FIELDS,
  title: v.string(),
  /** What is in the box for pasting. */
  draft: v.string(),
  game: v.picklist(['solo', 'spaces', 'spell']),
};

/** As they were typed, so a row may be empty or unplayable. */
export const ROW_FIELDS = { text: v.string(), clue: v.optional(v.string()) };

export type ListFields = v.InferOutput<v.ObjectSchema<typeof LIST_FIELDS, undefined>>;
type Cells = v.InferOutput<v.ObjectSchema<typeof ROW_FIELDS, undefined>>;
export type Row = Cells & { readonly id: string };
export type ClassList = ListFields & {
  readonly id: string;
  readonly rows: readonly Row[];
  readonly isNew?: boolean;
};

export interface ListEdit {
  readonly fields?: Partial<ListFields>;
  /** New rows, and changes to cells of those that it has. */
  readonly rows?: readonly (Partial<Cells> & { readonly id: string })[];
  readonly removeRow?: string;
}

const LISTS = `${SHARED}/lists/`;
const listKey = (id: string): string => `${LISTS}${id}/`;
const rowKey = (id: string, row: string): string => `${listKey(id)}rows/${row}/`;

/** Rows that sort after the list's own, and can't collide with another tab's. */
export function newRows({ rows }: Pick<ClassList, 'rows'>, cells: readonly Cells[]): Row[] {
  const next = (Number.parseInt(rows.at(-1)?.id ?? '0', 10) || 0) + 1;
  return cells.map(({ text, clue }, index) => ({
    id: `${sortable(next + index)}-${randomPart()}`,
    text,
    clue,
  }));
}

function usualFields(): ListFields {
  const { lang, strictAccents, theme = FIRST_THEME } = preferences();
  return { title: '', draft: '', game: 'solo', lang, strictAccents, theme };
}

async function listsUnder(prefix: string): Promise<ClassList[]> {
  return groupedUnder(await deviceStore.read(prefix), LISTS).map(([id, entries]) => ({
    ...usualFields(),
    ...fieldsIn(entries, listKey(id), LIST_FIELDS, 'lists'),
    id,
    rows: groupedUnder(entries, `${listKey(id)}rows/`).map(([row, cells]) => ({
      text: '',
      ...fieldsIn(cells, rowKey(id, row), ROW_FIELDS, 'lists'),
      id: row,
    })),
  }));
}

/** Newest first. */
export const loadLists = async (): Promise<ClassList[]> => (await listsUnder(LISTS)).reverse();

export const loadList = async (id: string): Promise<ClassList> =>
  (await listsUnder(listKey(id)))[0] ?? { ...usualFields(), id, rows: [], isNew: true };

export const valuesOfEdit = (
  id: string,
  { fields = {}, rows = [] }: ListEdit,
): Record<string, unknown> =>
  Object.assign(
    keyedUnder(listKey(id), fields),
    ...rows.map(({ id: row, ...cells }) => keyedUnder(rowKey(id, row), cells)),
  );

/** Stores only what has changed, and returns the list as it now is. */
export function editList(list: ClassList, edit: ListEdit): ClassList {
  const { id, rows: old, isNew, ...before } = list;
  const { fields, rows: edits = [], removeRow } = edit;
  deviceStore.write({
    remove: removeRow ? [rowKey(id, removeRow)] : [],
    put: valuesOfEdit(id, isNew ? { ...edit, fields: { ...before, ...fields } } : edit),
  });
  const rows = new Map(old.filter((row) => row.id !== removeRow).map((row) => [row.id, row]));
  for (const row of edits) rows.set(row.id, { text: '', ...rows.get(row.id), ...row });
  return { ...before, ...fields, id, rows: [...rows.values()] };
}

/** Stores a new list, and resolves to its id. */
export async function saveList(
  given: { readonly [Field in keyof ListFields]?: ListFields[Field] | undefined },
  cells: readonly Cells[],
): Promise<string> {
  const id = randomId();
  const known = Object.entries(given).filter(([, value]) => value !== undefined);
  const fields = { ...usualFields(), strictAccents: false, ...Object.fromEntries(known) };
  await deviceStore.write({
    put: valuesOfEdit(id, { fields, rows: newRows({ rows: [] }, cells) }),
  });
  return id;
}

export const removeList = (id: string): Promise<boolean> =>
  deviceStore.write({ remove: [listKey(id)] });
