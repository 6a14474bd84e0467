/** The grid as the guesses about its columns see it. */
import { excerpt } from '../rows.js';
import type { Doubt, Given, Row } from '../types.js';
import { isSection, type Role, readName } from './names.js';
import { type Profile, profilesOf } from './profile.js';

export type Column = Profile & { readonly name: string; readonly role: Role | undefined };

export interface Table {
  /** A sample of the rows that hold entries. */
  readonly body: readonly Row[];
  readonly names: readonly string[];
  /** Those that have anything in them. */
  readonly columns: readonly Column[];
}

export function tableOf(
  body: readonly Row[],
  header: readonly string[],
  except: readonly number[] = [],
): Table {
  const profiles = profilesOf(body).filter(
    ({ kind, number }) => kind !== 'empty' && !except.includes(number),
  );
  const names = header.length > 0 ? header : namesSideBySide(profiles);
  const columns = profiles.map((profile) => {
    const name = (names[profile.number - 1] ?? '').trim();
    return { ...profile, name, role: isSection(name) ? undefined : readName(name).role };
  });
  return { body, names, columns };
}

/** The header that two lists of words and longer clues would have, if that is what the columns are. */
function namesSideBySide(profiles: readonly Profile[]): string[] {
  const isWord = (index: number): boolean => index % 2 === 0;
  const alternate = profiles.every(
    ({ kind, words }, index) => kind === 'text' && isWord(index) === words < 1.5,
  );
  if (profiles.length !== 4 || !alternate) return [];
  const names = Array<string>(profiles[3]?.number ?? 0).fill('');
  for (const [index, { number }] of profiles.entries())
    names[number - 1] = isWord(index) ? 'word' : 'clue';
  return names;
}

export const withRole = (columns: readonly Column[], ...roles: (Role | undefined)[]): Column[] =>
  columns.filter(({ role }) => roles.includes(role));

export const doubtAbout = (code: Doubt['code'], { values }: Column, instead: Given): Doubt => ({
  code,
  text: excerpt(values.slice(0, 1)),
  instead,
});
