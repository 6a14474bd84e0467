import { readdirSync, readFileSync } from 'node:fs';
import { PACK_TEXT } from '../../messages/progress.js';
import { type Pack, parsePack } from '../../words/pack.js';
import { errorCode, wrongUsage } from '../io/failure.js';
import { packageFile } from '../package-root.js';

export function loadPack(name: string): Pack {
  const id = name.toLowerCase();
  const unknown = (): Error => wrongUsage(PACK_TEXT.unknown(name));
  if (!/^[a-z\d-]{1,60}$/.test(id)) throw unknown();
  try {
    return parsePack(id, readFileSync(packageFile('packs', `${id}.tsv`), 'utf8'));
  } catch (error) {
    throw errorCode(error) === 'ENOENT' ? unknown() : error;
  }
}

export const allPacks = (): Pack[] =>
  readdirSync(packageFile('packs'))
    .filter((name) => name.endsWith('.tsv'))
    .map((name) => loadPack(name.slice(0, -'.tsv'.length)));
