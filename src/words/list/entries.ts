/** Turns a grid into entries, by its layout. */
import type { Hiding } from '../../engine/secret.js';
import type { Body } from './body.js';
import { type Collector, createCollector, type PlainLines } from './collector.js';
import { isSection, namesNoWords, readName } from './guess/names.js';
import { ListError, MAX_ENTRIES } from './limits.js';
import { areNumbered, bareClue, bareWord, withoutMarker, withoutNumber } from './markers.js';
import { averageWords, isFilled, shareOf } from './rows.js';
import { DASH } from './separators.js';
import { cutAt, SPACED_DASH } from './split.js';
import type { Layout, Reading, Row } from './types.js';

const cellAt = ({ cells }: Row, column: number | null): string =>
  column === null ? '' : (cells[column - 1] ?? '').trim();

export function entriesOf(
  { rows, skipped, ignored }: Body,
  names: readonly string[],
  layout: Layout,
  hiding: Hiding,
  plain: PlainLines,
): Reading {
  const { wordColumn } = layout;
  const countIn = ({ cells }: Row): number =>
    wordColumn === 'all' ? cells.filter(isFilled).length : 1;
  if (rows.reduce((sum, row) => sum + countIn(row), plain.lines.length) > MAX_ENTRIES)
    throw new ListError('too-many');
  const collector = createCollector(hiding, { skipped, ignored }, plain);
  if (wordColumn === 'all') addEveryCell(rows, names, collector);
  else addByColumn(rows, names, { ...layout, wordColumn }, collector);
  return collector.finish();
}

const repeatsHeader = ({ cells, role }: Row, names: readonly string[]): boolean =>
  role === 'header' || (names.length > 1 && cells[0] === names[0] && cells.join() === names.join());

function addEveryCell(rows: readonly Row[], names: readonly string[], collector: Collector): void {
  const isUnread = names.map(namesNoWords);
  for (const row of rows) {
    if (repeatsHeader(row, names)) {
      collector.ignore(row, 'header');
      continue;
    }
    for (const [index, cell] of itemsOf(row).entries()) {
      if (isUnread[index]) continue;
      // A row may start with the name of its group, as in `Week 3: cat, dog`.
      const label = (index === 0 && /^[^:]{1,60}: /.exec(cell)?.[0]) || '';
      if (label) collector.ignore({ line: row.line, cells: [label] }, 'title');
      const text = withoutMarker(cell.slice(label.length).trim());
      if (/^\d{0,3}$|^\];?$/.test(text)) continue;
      if (isSection(text)) collector.ignore({ line: row.line, cells: [text] }, 'title');
      else addWithDash(row.line, text, collector);
    }
  }
}

/** As in a cell that holds a whole week's words. */
const isListOfWords = (cell: string): boolean =>
  cell.split(', ', 4).length > 2 && averageWords(cell.split(',', 50)) < 1.3;

function addEach(line: number, texts: readonly string[], clue: string, collector: Collector): void {
  for (const text of texts.filter(isFilled))
    collector.add(line, bareWord(text.trim()), bareClue(clue));
}

/** The last two of `said, come, were and there.` have no comma between them. */
function itemsOf({ cells }: Row): readonly string[] {
  const [, first, second] = /^ (?:(\S+) )?and (\S+?)\.?$/.exec(cells.at(-1) ?? '') ?? [];
  const others = cells.slice(0, -1);
  const areWords =
    second && others.length > 1 && !others.slice(1).some((cell) => cell.trim().includes(' '));
  return areWords ? [...others, first ?? '', second] : cells;
}

function addWithDash(line: number, text: string, collector: Collector): void {
  const [word = '', clue] = SPACED_DASH.test(text) ? cutAt(text, DASH) : [text];
  collector.add(line, bareWord(word.trim()), clue);
}

/** A word's column and its clue's. A table has several where its header repeats side by side. */
interface Pair {
  readonly word: number;
  readonly clue: number | null;
}

function pairsUnder(names: readonly string[], { word, clue }: Pair): Pair[] {
  const name = names[word - 1]?.trim();
  const shifts = names.flatMap((each, index) =>
    name && each.trim() === name ? index + 1 - word : [],
  );
  return (shifts.length > 1 ? shifts : [0]).map((shift) => ({
    word: word + shift,
    clue: clue && clue + shift,
  }));
}

/** A later table may have the same columns in another order. */
function followHeader(first: readonly string[], next: readonly string[], pair: Pair): Pair {
  const find = (column: number | null): number | undefined => {
    const name = column === null ? undefined : first[column - 1];
    if (name === undefined) return undefined;
    const { role } = readName(name);
    const same =
      next.indexOf(name) + 1 || next.findIndex((each) => role && readName(each).role === role) + 1;
    return same || undefined;
  };
  const word = find(pair.word);
  return word ? { word, clue: find(pair.clue) ?? (pair.clue === word ? null : pair.clue) } : pair;
}

function addByColumn(
  rows: readonly Row[],
  names: readonly string[],
  { wordColumn, clueColumn, separator, header }: Layout & { wordColumn: number },
  collector: Collector,
): void {
  const chosen: Pair = { word: wordColumn, clue: clueColumn };
  let pairs = pairsUnder(names, chosen);
  const sample = rows.slice(0, 200).map((row) => cellAt(row, wordColumn));
  const isNumbered = areNumbered(sample);
  const holdsLists = header !== null && shareOf(sample, isListOfWords) > 0.5;
  // Lines that were typed into a list of another kind may have a dash, and no cell of their own.
  const mayHaveDash = header === null && separator !== null && clueColumn !== null;
  const takesRest = separator !== null && clueColumn === names.length;

  for (const row of rows) {
    if (repeatsHeader(row, names)) {
      collector.ignore(row, 'header');
      pairs = pairsUnder(row.cells, followHeader(names, row.cells, chosen));
      continue;
    }
    for (const { word, clue } of pairs) {
      const cell = cellAt(row, row.cells.length === 1 && header === null ? 1 : word);
      const text = isNumbered ? withoutNumber(cell) : withoutMarker(cell);
      const given =
        takesRest && row.cells.length > names.length
          ? row.cells
              .slice(names.length - 1)
              .filter(isFilled)
              .join(separator)
          : cellAt(row, row.cells.length > 1 ? clue : null);
      if (text === '') {
        if (pairs.length === 1 || given !== '') collector.skip(row, 'no-word');
      } else if (holdsLists) addEach(row.line, text.split(','), given, collector);
      else if (mayHaveDash && given === '') addWithDash(row.line, text, collector);
      else collector.add(row.line, bareWord(text), bareClue(given));
    }
  }
}
