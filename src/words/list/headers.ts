/** Recognises the row that names a table's columns. */
import type { Row } from './types.js';

const words = (list: string): ReadonlySet<string> => new Set(list.split(' '));

/** These name the column of secrets even beside columns that we don't know. */
const WORD = words(
  'word words wordlist phrase phrases spellings vocabulary vocab palabra palabras mot mots wort wörter parola parole palavra palavras слово слова kelime kelimeler sözcük',
);
/** These are spelling words too, so they count only beside another name. */
const MAYBE_WORD = words(
  'spelling text term terms answer answers secret solution entry name front begriff',
);
const CLUE = words(
  'clue clues hint hints definition definitions meaning meanings pista definición significado indice définition hinweis bedeutung indizio definizione dica definição подсказка определение ipucu anlam anlamı tanım',
);
const MAYBE_CLUE = words(
  'description translation question back sentence example note notes comment comments picture emoji',
);
const LANGUAGE = words('english spanish french german italian portuguese russian turkish');
const OTHER = words(
  'no nr number id week level category topic theme difficulty date unit lesson type',
);
const FILLER = words('or and the of list optional key target');

const ROLES = { WORD, CLUE, MAYBE_WORD, MAYBE_CLUE, LANGUAGE, OTHER };
type Role = keyof typeof ROLES;

function roleOf(cell: string): Role | undefined {
  if (cell.length > 40) return undefined;
  if (cell.trim() === '#') return 'OTHER';
  const tokens =
    cell
      .normalize('NFC')
      .toLowerCase()
      .replace(/\(.*\)|\u0307/g, '')
      .match(/[\p{L}\d]+/gu) ?? [];
  const roles = Object.keys(ROLES) as Role[];
  if (!tokens.every((token) => FILLER.has(token) || roles.some((role) => ROLES[role].has(token))))
    return undefined;
  const found = roles.filter((role) => tokens.some((token) => ROLES[role].has(token)));
  // "Word meaning" is a clue, and "word number" is neither.
  return (
    (['OTHER', 'CLUE', 'MAYBE_CLUE'] as const).find((role) => found.includes(role)) ?? found[0]
  );
}

export interface Header {
  /** Its place among the rows. */
  readonly index: number;
  readonly text: number;
  readonly clue: number | undefined;
}

/** How far down a header is looked for. */
export const HEADER_DEPTH = 30;

export const filledCells = ({ cells }: Row): string[] => cells.filter((cell) => cell.trim() !== '');

export function findHeader(rows: readonly Row[]): Header | undefined {
  const top = rows.slice(0, HEADER_DEPTH);
  const firstWide = top.findIndex((row) => filledCells(row).length > 1);
  for (const [index, row] of top.entries()) {
    const columns = columnsOf(row, index === firstWide && rows.length > index + 1);
    if (columns) return { index, ...columns };
  }
  return undefined;
}

function columnsOf(row: Row, opensTable: boolean): Omit<Header, 'index'> | undefined {
  if (row.cells.length > 200) return undefined;
  const roles = row.cells.map(roleOf);
  const find = (...wanted: Role[]): number[] =>
    wanted.flatMap((role) => [...roles.keys()].filter((column) => roles[column] === role));
  const unknown = [...roles.keys()].filter((column) => !roles[column] && row.cells[column]?.trim());

  const [named] = find('WORD', 'MAYBE_WORD', 'LANGUAGE');
  const [clue] = find('CLUE', 'MAYBE_CLUE', 'LANGUAGE').filter((column) => column !== named);
  const isPair = named !== undefined && clue !== undefined;
  const isCertain = isPair && find('WORD', 'CLUE').length > 0 && unknown.length <= 20;
  // One known name is enough only at the top of a table whose other names are short.
  const isLikely =
    opensTable &&
    (isPair || find('WORD', 'CLUE').length > 0) &&
    unknown.every((column) => (row.cells[column] ?? '').trim().split(' ').length <= 2);
  const text = named ?? unknown[0];
  if (text === undefined || !(isCertain || isLikely)) return undefined;
  return {
    text,
    clue: clue ?? (unknown.length === 1 && unknown[0] !== text ? unknown[0] : undefined),
  };
}

/** Whether a line by itself, such as `Words`, heads a list. */
export const isColumnName = (cell: string): boolean => roleOf(cell) === 'WORD';
