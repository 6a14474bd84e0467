import { readdirSync, readFileSync } from 'node:fs';
import { usageText } from '../../i18n/text/usage.js';
import { type Pack, parsePack, sourceOf } from '../../words/pack.js';
import { errorCode, wrongUsage } from '../io/failure.js';
import { packageFile } from '../package-root.js';

async function unknownPack(id: string): Promise<Error> {
  return wrongUsage((await import('../cli/suggestions.js')).unknownPack(id, packIds()));
}

const readPack = (id: string): Pack =>
  parsePack(id, readFileSync(packageFile('packs', `${id}.tsv`), 'utf8'));

/** With `clues`, each picture comes with its word in that language. */
export async function loadPack(name: string, clues?: string): Promise<Pack> {
  const { file, topic } = sourceOf(name.toLowerCase());
  if (!/^[a-z\d-]{1,60}$/.test(file)) throw await unknownPack(name);
  try {
    const whole = readPack(file);
    if (!topic && !clues) return whole;
    const { hasPictures, inTopic, withClues } = await import('../../words/pictures.js');
    const pack = topic ? inTopic(whole, topic) : whole;
    if (!clues) return pack;
    if (!hasPictures(pack)) throw wrongUsage(usageText.needsPictures({ example: pack.lang }));
    return withClues(pack, readPack(clues));
  } catch (error) {
    throw errorCode(error) === 'ENOENT' ? await unknownPack(name) : error;
  }
}

export const packIds = (): string[] =>
  readdirSync(packageFile('packs'))
    .filter((name) => name.endsWith('.tsv'))
    .map((name) => name.slice(0, -'.tsv'.length));

export const allPacks = (): Pack[] => packIds().map(readPack);

export const loadDailyList = (id: string): string =>
  readFileSync(packageFile('daily', `${id}.tsv`), 'utf8');
