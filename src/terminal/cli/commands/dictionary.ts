import { dictionaryOf } from '../../../solver/computer.js';
import { type Guesser, guesserFor } from '../../../solver/guesser.js';
import { textsIn } from '../../files/list-file.js';
import { loadPack } from '../../files/packs.js';
import type { Options } from '../options.js';

/** A guesser with the words of `--dictionary`, or else the language's own. */
export async function loadGuesser(options: Options, lang: string): Promise<Guesser> {
  const path = options.dictionary;
  return guesserFor(path ? await textsIn(path, options) : await dictionaryOf(lang, loadPack));
}
