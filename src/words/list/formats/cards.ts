/** Lists whose lines are not their entries: several to a line, or one over several labelled lines. */
import { readName } from '../guess/names.js';
import { checkRowCount, MAX_ENTRIES, occurrences } from '../limits.js';
import { firstCell, isFilled, shareOf } from '../rows.js';
import type { Row } from '../types.js';

/** These are typed by hand, so a long list is none of them. */
const MOST_ROWS = 5000;

export const asCards = (rows: readonly Row[]): readonly Row[] =>
  rows.length > MOST_ROWS
    ? rows
    : (labelled(rows) ?? onOneLine(rows) ?? rows.flatMap(numberedAlong).map(clozeIn));

/** Quizlet can put all its cards on one line, as `comet,a ball of ice;orbit,a path;` */
function onOneLine([row, other]: readonly Row[]): Row[] | undefined {
  if (!row || other) return undefined;
  const text = firstCell(row);
  const between = text.includes(';') ? ';' : '|';
  checkRowCount(occurrences(text, between, 2 * MAX_ENTRIES));
  const cards = text.split(between).filter(isFilled);
  const areCards = cards.length > 1 && cards.every((card) => /[,\t:=]| - /.test(card));
  return areCards ? cards.map((card) => ({ line: row.line, cells: [card] })) : undefined;
}

/** `1. cat 2. dog 3. fish` */
function numberedAlong(row: Row): Row[] {
  const text = firstCell(row);
  const items =
    /^\d{1,3}[.)]/.test(text) && text.length < MOST_ROWS
      ? text.split(/,? +(?=\d{1,3}[.)] ?\p{L})/u)
      : [];
  const numbers = items.map((item) => Number.parseInt(item, 10));
  const countUp =
    items.length > 1 && numbers.every((number, index) => number > (numbers[index - 1] ?? -1));
  return countUp ? items.map((item) => ({ line: row.line, cells: [item] })) : [row];
}

/** Anki's `Bees make {{c1::honey}}` */
function clozeIn(row: Row): Row {
  const [text = ''] = firstCell(row)
    .slice(0, MOST_ROWS)
    .split('\t')
    .filter((cell) => cell.includes('{{c'));
  const [gap, word] = /\{\{c\d+::([^:{}]+)(?:::[^{}]*)?\}\}/.exec(text) ?? [];
  if (!gap || !word) return row;
  const clue = text.replace(gap, '…').replace(/\{\{c\d+::([^:{}]+)[^{}]*\}\}/g, '$1');
  return { line: row.line, cells: [word, clue] };
}

const SIDES: Readonly<Record<string, 'word' | 'clue'>> = {
  word: 'word',
  answer: 'word',
  clue: 'clue',
  translation: 'clue',
};

function sideOf(row: Row): { side: 'word' | 'clue' | undefined; text: string } {
  const [, label = '', text = ''] = /^(\p{L}{1,20}): +(.+)/u.exec(firstCell(row)) ?? [];
  const role = label === 'Q' ? 'clue' : label === 'A' ? 'word' : label && readName(label).role;
  return { side: SIDES[role ?? ''], text };
}

/** `Word: otter` and `Clue: it swims`, or `Q:` and `A:`, in turn. */
function labelled(rows: readonly Row[]): Row[] | undefined {
  const sides = rows.slice(0, 12).map((row) => sideOf(row).side);
  const shares = ['word', 'clue'].map((wanted) => shareOf(sides, (side) => side === wanted));
  if (
    rows.length < 4 ||
    Math.min(...shares) < 0.25 ||
    new Set(rows.slice(0, 12).map((row) => firstCell(row).split(':')[0])).size >
      sides.length / 2 + 1
  )
    return undefined;
  let card: { line: number; word?: string; clue?: string } | undefined;
  const cards: NonNullable<typeof card>[] = [];
  const asides: Row[] = [];
  for (const row of rows) {
    const { side, text } = sideOf(row);
    if (!side) asides.push({ ...row, role: 'aside' });
    else if (card && card[side] === undefined) card[side] = text;
    else {
      card = { line: row.line, [side]: text };
      cards.push(card);
    }
  }
  const made = cards.map(({ line, word = '', clue = '' }) => ({ line, cells: [word, clue] }));
  return [...made, ...asides].sort((a, b) => a.line - b.line);
}
