import { readdirSync, readFileSync } from 'node:fs';
import { usageText } from '../../i18n/text/usage.js';
import { type Pack, parsePack, sourceOf } from '../../words/pack.js';
import { errorCode, wrongUsage } from '../io/failure.js';
import { packageFile } from '../package-root.js';

async function unknownPack(id: string): Promise<Error> {
  return wrongUsage((await import('../cli/suggestions.js')).unknownPack(id, packIds()));
}

const readPack = (id: string): Pack =>
  parsePack(id, readFileSync(packageFile('packs', `${sourceOf(id).file}.tsv`), 'utf8'));

async function packNamed(name: string): Promise<Pack> {
  if (!/^[a-z\d-]{1,60}$/i.test(name)) throw await unknownPack(name);
  try {
    return readPack(name.toLowerCase());
  } catch (error) {
    throw errorCode(error) === 'ENOENT' ? await unknownPack(name) : error;
  }
}

/** With `clues`, each picture comes with its word in that language. */
export async function loadPack(name: string, clues?: string): Promise<Pack> {
  const pack = await packNamed(name);
  if (!clues) return pack;
  const { hasPictures, withClues } = await import('../../words/pictures.js');
  if (!hasPictures(pack)) throw wrongUsage(usageText.needsPictures({ example: pack.lang }));
  return withClues(pack, readPack(clues));
}

export const packIds = (): string[] =>
  readdirSync(packageFile('packs'))
    .filter((name) => name.endsWith('.tsv'))
    .map((name) => name.slice(0, -'.tsv'.length));

export const allPacks = (): Pack[] => packIds().map(readPack);

export const loadDailyList = (id: string): string =>
  readFileSync(packageFile('daily', `${id}.tsv`), 'utf8');
