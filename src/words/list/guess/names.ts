/** What a column's name says of it. The names are in column-names.json. */
import { distance } from 'fastest-levenshtein';
import NAMES from './column-names.json' with { type: 'json' };

/** Of two in one name the earlier counts: "Word meaning" is a clue, and "Word number" is neither. */
const ROLES = [
  'other',
  'example',
  'clue',
  'translation',
  'word',
  'language',
  'answer',
  'subject',
] as const;
export type Role = (typeof ROLES)[number];

export interface Name {
  readonly role: Role | undefined;
  /** Whether all of it is words that name columns. */
  readonly isKnown: boolean;
}

const LONGEST_NAME = 40;
const SHORTEST_MISTYPED = 8;
/** Languages go by their own names, and by their names in these. */
const NAMING_LOCALES = ['en', 'es', 'fr', 'de', 'it', 'pt', 'ru', 'nl', 'pl', 'tr', 'zh', 'ja'];

/** Names are typed with and without their accents. */
const fold = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');

function languageNames(): string[] {
  const codes = NAMES.languages.split(' ');
  const namesIn = (locale: string, named: readonly string[]): string[] => {
    const names = new Intl.DisplayNames(locale, { type: 'language' });
    return named.map((code) => names.of(code) ?? code);
  };
  return [
    ...codes,
    ...NAMING_LOCALES.flatMap((locale) => namesIn(locale, codes)),
    ...codes.flatMap((code) => namesIn(code, [code])),
  ];
}

const FILLERS = new Set(NAMES.filler.split(' '));
const roles = new Map(
  ROLES.flatMap((role) =>
    role === 'language' ? [] : NAMES[role].split(' ').map((name) => [fold(name), role] as const),
  ),
);
let languages: Set<string> | undefined;

function roleOf(token: string): Role | undefined {
  const role = roles.get(token);
  if (role) return role;
  // Asking Intl takes some milliseconds.
  languages ??= new Set(languageNames().map(fold));
  if (languages.has(token)) return 'language';
  if (token.length < SHORTEST_MISTYPED) return undefined;
  return [...roles].find(([name]) => name[0] === token[0] && distance(name, token) === 1)?.[1];
}

export function readName(cell: string): Name {
  if (cell.length > LONGEST_NAME) return { role: undefined, isKnown: false };
  const spaced = cell.replace(/\(.*\)/, '').replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  const tokens = fold(spaced).match(/[\p{L}\p{M}°#№]+/gu) ?? [];
  const found = tokens
    .filter((token) => tokens.length === 1 || !FILLERS.has(token))
    .map((token) => roleOf(token));
  return {
    role: ROLES.find((role) => found.includes(role)),
    isKnown: found.length > 0 && !found.includes(undefined),
  };
}

/** Such as `Words` or `My word list`. It asks less than `readName`, and so costs less. */
export function namesWords(cell: string): boolean {
  const tokens = fold(cell.slice(0, LONGEST_NAME + 1))
    .split(/[\s_:]+/)
    .filter((token) => token && !FILLERS.has(token));
  const found = tokens.map((token) => roles.get(token));
  return found.includes('word') && found.every((role) => role === 'word' || role === 'answer');
}

const SECTION =
  /^(?:week|unit|lesson|class|grade|year|list|term|group|set|level|day|session|chapter|phase|stage|semana|semaine|woche|lektion|leçon|lección|урок) ?(?:\d+[a-z]?| [a-z])(?:$|\W+(?:spelling|words|list|vocab|week|term))/i;

/** Such as `Week 12` or `List B`. */
export const isSection = (text: string): boolean => SECTION.test(text);

export const isLevel = (text: string): boolean =>
  /^(?:easy|medium|hard|beginner|intermediate|advanced|[abc][12])$/i.test(text);

export const isWeekday = (text: string): boolean =>
  /^(?:mon|tues|wednes|thurs|fri|satur|sun)day$/i.test(text);

/** The roles of those that are wholly known. */
export const rolesIn = (cells: readonly string[]): Role[] =>
  cells.map(readName).flatMap(({ role, isKnown }) => (isKnown && role ? [role] : []));

/** Such as `Red group`, `Core words`, `Word 2`, `-at` or `6 Jan`. */
const GROUP =
  /^\S+ (?:group|words|list|set)$|^words? ?\d+$|^-\p{L}+$|^\d{1,2}(?:st|nd|rd|th)? (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/iu;

export const isGroupName = (name: string): boolean =>
  isSection(name) || isLevel(name) || isWeekday(name) || GROUP.test(name);

/** Such as `No.` or `Notes`, over a column that holds no words even in a grid of them. */
export const namesNoWords = (name: string): boolean =>
  !isGroupName(name.trim()) &&
  rolesIn([name]).some((role) => role === 'other' || role === 'example');

/** Names such as `Week 1`, `Easy` or `Monday`, each over a list of its own. */
export const areGroupNames = (names: readonly string[]): boolean =>
  names.filter(isGroupName).length > 1 &&
  names.every((name) => isGroupName(name) || namesNoWords(name)) &&
  // `English words` and `French words` are a word and its clue.
  !names.every((name) => readName(name.split(' ')[0] ?? '').role === 'language');
