/** Finds the secrets for a game: a built-in deck, or the player's own file. */
import { readFileSync } from 'node:fs';
import { type Game, RULES } from '../engine/rules.js';
import { checkSecret } from '../engine/secret.js';
import { FILE_TEXT } from '../messages/usage.js';
import { type Dealer, shuffledDealer } from '../play/dealer.js';
import { seededRandom } from '../play/random.js';
import type { Entry } from '../words/entry.js';
import { DEFAULT_PACKS, parsePack } from '../words/pack.js';
import { errorCode, Failure } from './failure.js';
import type { Options } from './options.js';
import { packageFile } from './package-root.js';

export async function dealerFor(
  game: Game,
  { words, seed }: Options,
  notify: (message: string) => void,
): Promise<Dealer | undefined> {
  const pack = DEFAULT_PACKS[game];
  if (!pack) return undefined;
  const entries = words
    ? readWords(words, game, notify)
    : parsePack(pack, readFileSync(packageFile('packs', `${pack}.tsv`), 'utf8')).entries;
  return shuffledDealer(entries, seed === undefined ? Math.random : seededRandom(seed));
}

function readWords(path: string, game: Game, notify: (message: string) => void): Entry[] {
  const secrets = new Set<string>();
  const skipped: number[] = [];
  for (const [index, line] of readText(path)
    .split(/\r\n?|\n/)
    .entries()) {
    const secret = checkSecret(line, RULES[game]);
    if (secret.ok) secrets.add(secret.value);
    else if (line.trim() !== '') skipped.push(index + 1);
  }
  if (secrets.size === 0) throw new Failure(FILE_TEXT.unusable(path, FILE_TEXT.noWords));
  if (skipped.length > 0) notify(FILE_TEXT.skipped(path, skipped));
  return [...secrets].map((text) => ({ text }));
}

function readText(path: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    const cause =
      error instanceof TypeError ? FILE_TEXT.notText : FILE_TEXT.systemError(errorCode(error));
    throw new Failure(FILE_TEXT.unusable(path, cause));
  }
}
