/** The English dictionary. Load this only when it is needed: it is a third of a megabyte. */
import source from '../../dictionary/english.txt?raw';
import { weightedWords } from './weighted-words.js';

export const ENGLISH = weightedWords(source);
