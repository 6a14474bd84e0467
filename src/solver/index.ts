/**
 * The export `hangman/guesser`. Everything here is a promise to other programs, so add sparingly.
 *
 *     const guesser = createGuesser();
 *     const [best] = guesser.advise(viewOf(round)).options;
 */
import { ENGLISH } from './english.js';
import { type Guesser, guesserFor } from './guesser.js';
import type { DictionaryWord } from './lexicon.js';

export type { Advice, Guesser, Option } from './guesser.js';
export type { DictionaryWord } from './lexicon.js';

/** With no dictionary, the built-in English one. */
export const createGuesser = (dictionary: readonly DictionaryWord[] = ENGLISH): Guesser =>
  guesserFor(dictionary);
