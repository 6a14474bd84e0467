import { hintText } from '../../../i18n/text/hint.js';
import { LANGUAGES } from '../../../languages/alphabets.js';
import { type Guesser, guesserFor } from '../../../solver/guesser.js';
import { guesserOf } from '../../../solver/vocabulary.js';
import { textsIn } from '../../files/list-file.js';
import { loadPack } from '../../files/packs.js';
import type { Options } from '../options.js';

/** A guesser with the words of `--dictionary`, or else the language's own. */
export async function loadGuesser(options: Options, lang: string): Promise<Guesser> {
  const path = options.dictionary;
  return path ? guesserFor(await textsIn(path, options)) : guesserOf(lang, loadPack);
}

export const caveatsFor = ({ dictionary }: Options, lang: string): string[] =>
  dictionary || LANGUAGES[lang]?.hasDictionary ? [] : [hintText.fewWords()];
