import { readdirSync, readFileSync } from 'node:fs';
import { usageText } from '../../i18n/text/usage.js';
import { type Pack, parsePack } from '../../words/pack.js';
import { errorCode, wrongUsage } from '../io/failure.js';
import { packageFile } from '../package-root.js';

export function loadPack(name: string): Pack {
  const id = name.toLowerCase();
  const unknown = (): Error => wrongUsage(usageText.unknownPack({ id: name }));
  if (!/^[a-z\d-]{1,60}$/.test(id)) throw unknown();
  try {
    return parsePack(id, readFileSync(packageFile('packs', `${id}.tsv`), 'utf8'));
  } catch (error) {
    throw errorCode(error) === 'ENOENT' ? unknown() : error;
  }
}

export const packIds = (): string[] =>
  readdirSync(packageFile('packs'))
    .filter((name) => name.endsWith('.tsv'))
    .map((name) => name.slice(0, -'.tsv'.length));

export const allPacks = (): Pack[] => packIds().map(loadPack);

export const loadDailyList = (id: string): string =>
  readFileSync(packageFile('daily', `${id}.tsv`), 'utf8');
