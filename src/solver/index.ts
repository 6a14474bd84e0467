/**
 * The export `hangman/guesser`. Everything here is a promise to other programs, so add sparingly.
 *
 *     const guesser = createGuesser();
 *     const [best] = guesser.advise(viewOf(round)).options;
 */

import type { View } from '../engine/view.js';
import { keyOf } from '../languages/letters.js';
import { ENGLISH } from './english.js';
import { type Guesser, guesserFor } from './guesser.js';
import type { DictionaryWord } from './lexicon.js';

export type { Advice, Guesser, Option } from './guesser.js';
export type { DictionaryWord } from './lexicon.js';

function isWord(item: unknown): boolean {
  const [word, weight] = Array.isArray(item) ? item : [item, 1];
  return typeof word === 'string' && Number.isFinite(weight) && weight > 0;
}

function checked(view: View): View {
  if (Array.isArray(view?.board)) return view;
  throw new TypeError('The guesser takes a view. Pass viewOf(round), and not the round itself.');
}

/** With no dictionary, the built-in English one. */
export function createGuesser(dictionary: readonly DictionaryWord[] = ENGLISH): Guesser {
  const bad = dictionary.findIndex((item) => !isWord(item));
  if (bad >= 0)
    throw new TypeError(
      `Item ${bad} of the dictionary is not a word, or [word, weight] with a weight above 0.`,
    );
  const { advise, chanceOf } = guesserFor(dictionary);
  return {
    advise: (view) => advise(checked(view)),
    chanceOf: (view, key, spaces) =>
      chanceOf(checked(view), keyOf(key.normalize('NFC'), view), spaces),
  };
}
