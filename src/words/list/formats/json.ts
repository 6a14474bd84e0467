/** JSON's records as rows, wherever they are in it. Their keys make the header. */

import { readName } from '../guess/names.js';
import {
  checkCellCount,
  checkRowCount,
  ListError,
  MAX_COLUMNS,
  MAX_DEPTH,
  rowCounter,
} from '../limits.js';
import { averageWords, isFilled } from '../rows.js';
import type { Row, Sheet } from '../types.js';

/** Walks the text first, because parsing would already have spent the memory. */
function checkShape(json: string): void {
  const items: number[] = [];
  let values = 0;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') {
      for (at++; at < json.length && json[at] !== '"'; at++) if (json[at] === '\\') at++;
    } else if (character === '[' || character === '{') {
      if (items.push(0) > MAX_DEPTH) throw new ListError('too-deep');
      checkCellCount(++values);
    } else if (character === ']' || character === '}') items.pop();
    else if (character === ',') {
      const count = (items.pop() ?? 0) + 1;
      items.push(count);
      checkRowCount(count);
      checkCellCount(++values);
    }
  }
}

function parse(json: string): unknown {
  checkShape(json);
  try {
    return JSON.parse(json);
  } catch {
    throw new ListError('bad-json');
  }
}

type Fields = [name: string, value: unknown][];

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isFlatList = (value: unknown): value is unknown[] =>
  Array.isArray(value) && !value.some(isNested);

function textOf(value: unknown): string {
  if (!isNested(value)) return String(value ?? '');
  return isFlatList(value) ? value.join(', ') : '';
}

/** `{"cat": ["it purrs", "it naps"]}` has a word's clues, and `{"pets": ["cat", "dog"]}` a group's words. */
function listClues(fields: Fields): boolean {
  const lists = fields.slice(0, 100).map(([, value]) => value);
  if (lists.length < 2 || !lists.every(isFlatList)) return false;
  const items = lists.flatMap((list) => list.slice(0, 10).map(String));
  return items.length <= lists.length * (averageWords(items) > 2 ? 5 : 1.9);
}

/** The name of the column that holds the key of `{"cat": "purrs"}`. */
const WORD = 'word';
/** An object with more keys than this is a dictionary, in which "word" may be one of the words. */
const MOST_FIELDS = 20;

export function readJson(json: string): Sheet {
  const count = rowCounter();
  const columns = new Map<string, number>();
  const roles = new Map<string, string | undefined>();
  const rows: Row[] = [];

  function roleOf(name: string): string | undefined {
    if (!roles.has(name))
      roles.set(name, roles.size < MAX_COLUMNS ? readName(name).role : undefined);
    return roles.get(name);
  }
  function addCells(cells: string[]): void {
    count(cells);
    if (cells.some(isFilled)) rows.push({ line: rows.length + 2, cells });
  }
  function addRecord(fields: Fields): void {
    const cells: string[] = [];
    for (const [name, value] of fields) {
      const column = columns.get(name) ?? columns.size;
      columns.set(name, column);
      if (column >= MAX_COLUMNS) throw new ListError('too-wide');
      while (cells.length < column) cells.push('');
      cells[column] = textOf(value);
    }
    addCells(cells);
  }
  const namesAWord = (fields: Fields): boolean =>
    fields.some(([name, value]) => !isNested(value) && roleOf(name) === 'word');
  /** A group, such as `{"topic": "Pets", "words": [...]}`, holds records and is not one. */
  const holdsRecords = ([name, value]: Fields[number]): boolean =>
    Array.isArray(value) && (value.some(isNested) || roleOf(name) === 'word');

  function visitItem(item: unknown): void {
    if (!isNested(item)) addCells([textOf(item)]);
    else if (isFlatList(item)) addCells(item.map(textOf));
    else if (Array.isArray(item)) item.forEach(visitItem);
    else {
      const fields = Object.entries(item);
      if (namesAWord(fields) || !fields.some(holdsRecords)) addRecord(fields);
      else visitFields(fields);
    }
  }

  /** Whether it is the value of `{"cat": {"hint": "purrs"}}`. */
  const describesKey = (fields: Fields): boolean =>
    !namesAWord(fields) &&
    !fields.some(holdsRecords) &&
    fields.some(([name]) => roleOf(name) === 'clue' || roleOf(name) === 'translation');

  function visitFields(fields: Fields): void {
    const nested = fields.filter(([, value]) => isNested(value));
    if (nested.length > 0 && !listClues(fields)) visitNested(nested);
    else
      for (const [key, clue] of fields)
        addRecord([
          [WORD, key],
          ['clue', clue],
        ]);
  }

  function visitNested(nested: Fields): void {
    // Beside a list of records, a list of strings is only tags or the like.
    const hasRecords = nested.some(holdsRecords);
    for (const [key, value] of nested) {
      if (Array.isArray(value)) {
        if (!hasRecords || holdsRecords([key, value])) value.forEach(visitItem);
      } else {
        const inner = Object.entries(value as object);
        if (describesKey(inner)) addRecord([[WORD, key], ...inner]);
        else if (namesAWord(inner) && inner.length < MOST_FIELDS) addRecord(inner);
        else visitFields(inner);
      }
    }
  }

  const root = Object(parse(json));
  if (Array.isArray(root)) root.forEach(visitItem);
  else visitFields(Object.entries(root));
  if (columns.size === 0)
    return { rows: rows.map(({ line, cells }) => ({ line: line - 1, cells })), isTable: true };
  const header = { line: 1, cells: [...columns.keys()], role: 'header' } as const;
  return { rows: [header, ...rows], isTable: true, declared: { header: 1, separator: null } };
}
