/** A dictionary in the form that the guesser reads: each letter is its place in one alphabet. */

import { DIGITS } from '../engine/keyboard.js';
import { graphemes } from '../engine/text.js';
import { alphabetOf, type Spelling, scriptOf, scriptOfLanguage } from '../languages/alphabets.js';
import { keyOf, keysOf, kindOf } from '../languages/letters.js';
import { lettersIn } from '../languages/syllables.js';

/** A word, or a word and how common it is beside the others, whose weight is 1. */
export type DictionaryWord = string | readonly [word: string, weight: number];

export interface Word {
  readonly text: string;
  /** One code unit for each letter: its place in the alphabet. */
  readonly code: string;
  readonly weight: number;
}

export interface Lexicon {
  readonly alphabet: readonly string[];
  readonly words: readonly Word[];
  readonly totalWeight: number;
}

/** A word's letters are tracked in the bits of one number. */
export const MAX_WORD_LENGTH = 31;

/** Keeps the tables small when a dictionary has a great many accented letters. */
const MAX_ALPHABET = 96;

/** Every alphabet starts with the digits. */
export const DIGIT_COUNT = DIGITS.length;

/** It is in the alphabet if some word has one inside it. */
export const APOSTROPHE = "'";

export const isApostrophe = (character: string | null): boolean =>
  character === APOSTROPHE || character === '’';

const UNUSABLE = -1;
const BREAK = -2;

/** Phrases are split into words. A word with a digit, or in another script, is left out. */
export function buildLexicon(
  dictionary: Iterable<DictionaryWord>,
  spelling: Spelling,
  script = scriptOfLanguage(spelling.lang),
): Lexicon {
  const { keys, hasSyllables } = alphabetOf(script, spelling);
  const alphabet = [...DIGITS, ...keys];
  const places = new Map<string, number>();

  function placeOfKey(key: string): number {
    if (!alphabet.includes(key) && alphabet.length < MAX_ALPHABET) alphabet.push(key);
    return alphabet.indexOf(key);
  }

  function placeOf(character: string): number {
    const kind = kindOf(character);
    if (kind !== 'letter') return kind === 'digit' ? UNUSABLE : BREAK;
    const key = keyOf(character, spelling);
    return scriptOf(key) === script ? placeOfKey(key) : UNUSABLE;
  }

  const words = new Map<string, Word>();
  for (const item of dictionary) {
    const [phrase, weight] = typeof item === 'string' ? [item, 1] : item;
    const whole = graphemes(`${phrase.normalize('NFC')} `);
    const characters = hasSyllables ? whole.flatMap((each) => lettersIn(each, spelling)) : whole;
    let letters: number[] = [];
    characters.forEach((character, index) => {
      if (!places.has(character)) places.set(character, placeOf(character));
      const isInner =
        isApostrophe(character) &&
        letters.length > 0 &&
        placeOf(characters[index + 1] ?? ' ') !== BREAK;
      const place = isInner ? placeOfKey(APOSTROPHE) : (places.get(character) ?? BREAK);
      if (place !== BREAK) letters.push(place);
      if (place !== BREAK || letters.length === 0) return;
      const isUsable = letters.length <= MAX_WORD_LENGTH && !letters.includes(UNUSABLE);
      const code = isUsable ? String.fromCharCode(...letters) : '';
      if (isUsable && weight > (words.get(code)?.weight ?? 0)) {
        const text =
          letters.length === characters.length - 1 || hasSyllables
            ? phrase
            : characters.slice(index - letters.length, index).join('');
        words.set(code, { text, code, weight });
      }
      letters = [];
    });
  }

  const all = [...words.values()];
  return { alphabet, words: all, totalWeight: all.reduce((sum, { weight }) => sum + weight, 0) };
}

/** The code of a whole answer, which ignores everything but its letters. Empty if no word could be it. */
export function codeOfAnswer(answer: string, { alphabet }: Lexicon, spelling: Spelling): string {
  const places = graphemes(answer)
    .filter((character) => kindOf(character) === 'letter' || kindOf(character) === 'digit')
    .flatMap((character) => keysOf(character, spelling).map((key) => alphabet.indexOf(key)));
  return places.includes(UNUSABLE) ? '' : String.fromCharCode(...places);
}
