import { RULES } from '../../../engine/rules.js';
import { dictionaryOf } from '../../../solver/computer.js';
import { type Guesser, guesserFor } from '../../../solver/guesser.js';
import { entriesIn } from '../../files/list-file.js';
import { loadPack } from '../../files/packs.js';
import { warn } from '../../io/output.js';

/** A guesser with the words of `--dictionary`, or else the language's own. */
export async function loadGuesser(path: string | undefined, lang: string): Promise<Guesser> {
  if (!path) return guesserFor(await dictionaryOf(lang, loadPack));
  return guesserFor((await entriesIn(path, RULES.duel, warn)).map(({ text }) => text));
}
