/** Guesses which column holds the words, and which the clues. */
import { givesAway } from '../../clues.js';
import { excerpt, filledCells, firstCell, isFilled, isLone, shareOf, wordCount } from '../rows.js';
import type { Doubt, Given, Guess, Layout, Row } from '../types.js';
import { areGroupNames } from './header.js';
import { isSection, type Role, readName } from './names.js';
import { type Profile, profilesOf } from './profile.js';

export interface Table {
  /** A sample of the rows that hold entries. */
  readonly body: readonly Row[];
  readonly names: readonly string[];
  readonly columns: readonly Column[];
}

type Column = Profile & { readonly name: string; readonly role: Role | undefined };

export function tableOf(
  body: readonly Row[],
  names: readonly string[],
  except: readonly number[] = [],
): Table {
  const columns = profilesOf(body)
    .filter(({ kind, number }) => kind !== 'empty' && !except.includes(number))
    .map((profile) => {
      const name = (names[profile.number - 1] ?? '').trim();
      return { ...profile, name, role: readName(name).role };
    });
  return { body, names, columns };
}

const doubtAbout = (code: Doubt['code'], { name, values }: Column, instead: Given): Doubt => ({
  code,
  text: excerpt([name || (values[0] ?? '')]),
  instead,
});

const withRole = (columns: readonly Column[], ...roles: (Role | undefined)[]): Column[] =>
  columns.filter(({ role }) => roles.includes(role));

export function guessWordColumn(
  table: Table,
  { separator }: Pick<Layout, 'separator'>,
  clueColumn: number | null | undefined,
): Guess<Layout['wordColumn']> {
  const all = clueColumn ? undefined : allColumns(table, separator);
  if (all) return all;
  const columns = table.columns.filter(({ number }) => number !== clueColumn);
  const [named] = withRole(columns, 'word').filter(({ kind }) => kind !== 'number');
  if (named) return { value: named.number };

  // A column that is mostly empty holds the names of sections.
  const fullest = Math.max(
    ...columns.filter(({ kind }) => kind === 'text').map(({ values }) => values.length),
  );
  const texts = columns.filter(
    ({ kind, values }) => kind === 'text' && values.length > fullest / 2,
  );
  const [first, second] = [
    ...withRole(texts, 'answer'),
    ...withRole(texts, 'language', 'subject', undefined),
    ...withRole(texts, 'translation', 'clue', 'example', 'other'),
  ];
  if (!first)
    return { value: (columns.find(({ kind }) => kind !== 'number') ?? columns[0])?.number ?? 1 };
  const cluesComeFirst =
    second &&
    second.role !== 'clue' &&
    second.role !== 'other' &&
    first.values.length > 1 &&
    shareOf(first.values, (value) => wordCount(value) > 2) > 0.5 &&
    second.words <= 1.5 &&
    first.isLatin === second.isLatin &&
    new Set(second.values).size === second.values.length;
  if (!cluesComeFirst) return { value: first.number };
  const doubt = doubtAbout('word-column', first, { wordColumn: first.number });
  return { value: second.number, doubt: first.words < 5 ? doubt : undefined };
}

/** Words on one line, or laid out in a grid. */
function allColumns(
  { body, names, columns }: Table,
  separator: string | null,
): Guess<'all'> | undefined {
  const [row] = body;
  const texts = columns.filter(({ kind }) => kind === 'text' || kind === 'label');
  const [first] = texts;
  if (areGroupNames(names.filter(isFilled).map((name) => name.trim()))) return { value: 'all' };
  if (!row || withRole(columns, 'word', 'clue', 'translation', 'language', 'example').length > 0)
    return undefined;
  const wide = body.filter((each) => !isLone(each));
  if (wide.length === 1 && body.length <= 4 && names.length === 0) {
    const items = filledCells(wide[0] as Row).length;
    return items > 2 || (body.length === 1 && separator === ',') ? { value: 'all' } : undefined;
  }
  if (shareOf(wide, (each) => isSection(/^(.*?): /.exec(firstCell(each))?.[1] ?? '')) > 0.5)
    return { value: 'all' };
  const areMarked = ({ number }: Column): boolean =>
    shareOf(wide, ({ cells }) => /^(?:\d+[.)]|•) ?\p{L}/u.test((cells[number - 1] ?? '').trim())) >
    0.5;
  const followNumbers = ({ number }: Column): boolean =>
    columns.some((each) => each.number === number - 1 && each.kind === 'number');
  if (
    texts.length > 1 &&
    (texts.every(areMarked) || texts.every((each) => followNumbers(each) && each.words < 1.5))
  )
    return { value: 'all' };

  const isGrid =
    first &&
    (texts.length > 2 || (separator === ' ' && texts.length > 1)) &&
    texts.every(
      ({ kind, words, isLatin }) => kind === 'text' && words < 1.6 && isLatin === first.isLatin,
    );
  if (!isGrid) return undefined;
  // Up to four may be the forms of a word, or its translations.
  const doubt = doubtAbout('all-columns', first, { wordColumn: first.number });
  const isRagged =
    new Set(wide.map((each) => filledCells(each).length)).size > 1 &&
    wide.every(({ cells }) => cells[1]?.startsWith(' '));
  return { value: 'all', doubt: texts.length <= 4 && !isRagged ? doubt : undefined };
}

export function guessClueColumn(
  table: Table,
  wordColumn: Layout['wordColumn'],
): Guess<number | null> {
  const word = table.columns.find(({ number }) => number === wordColumn);
  if (wordColumn === 'all') return { value: null };
  // A column with the words' own name starts a second list beside the first.
  const end = table.columns.find(
    ({ name, number }) => name !== '' && name === word?.name && number > wordColumn,
  );
  const others = table.columns.filter(
    ({ number }) => number !== wordColumn && number < (end?.number ?? Infinity),
  );
  // "Translation" says more than "Additional meaning" does.
  const plainly = withRole(others, 'clue', 'translation').filter(
    ({ name }) => readName(name).isKnown,
  );
  const [named] = withRole(plainly.length > 0 ? plainly : others, 'clue');
  if (named) return { value: named.number };

  const spoils = ({ cells, values }: Column): boolean =>
    cells.filter((cell, row) => givesAway(cell, word?.cells[row] ?? '')).length >
    Math.max(1, values.length * 0.6);
  const texts = others.filter(
    ({ kind, role }) =>
      kind === 'text' || kind === 'picture' || (role === 'translation' && kind !== 'code'),
  );
  const ranked = [
    withRole(texts, 'translation'),
    withRole(texts, 'language', 'answer', 'subject', 'word'),
    withRole(texts, undefined).filter(
      ({ name, values }) => name === '' || values.length > table.body.length / 3,
    ),
    withRole(texts, 'example'),
    withRole(others, undefined).filter(({ kind }) => kind === 'label'),
  ];
  const [best, rival] =
    ranked
      .map((rank) => rank.filter((column) => !spoils(column)))
      .find((rank) => rank.length > 0) ?? [];
  const isRival =
    best && rival && best.role !== 'translation' && rival.values.length > best.values.length / 2;
  if (isRival)
    return {
      value: best.number,
      doubt: doubtAbout('clue-column', rival, { clueColumn: rival.number }),
    };
  if (best) return { value: best.number };

  const [spoiler] = ranked.flat();
  if (spoiler)
    return {
      value: null,
      doubt: doubtAbout('clue-gives-answer', spoiler, { clueColumn: spoiler.number }),
    };
  // As in `seven,7`. Larger numbers are counts, and a run from 1 may only be numbering.
  const [figures] = withRole(others, undefined).filter(
    ({ kind, number }) => kind === 'number' && number === wordColumn + 1,
  );
  const areClues =
    figures &&
    others.length === 1 &&
    new Set(figures.values).size === figures.values.length &&
    figures.values.every((value) => /^\d{1,2}$|^100$/.test(value));
  return areClues
    ? {
        value: figures.number,
        doubt: doubtAbout('numbers-as-clues', figures, { clueColumn: null }),
      }
    : { value: null };
}
