/** A dictionary in the form that the guesser reads: each letter is its place in one alphabet. */
import { alphabetOf, LANGUAGES } from '../engine/alphabets.js';
import { keyOf, kindOf, type Spelling } from '../engine/letters.js';
import { graphemes } from '../engine/text.js';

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

/** Keeps the tables small when a dictionary is in a script with thousands of letters. */
const MAX_ALPHABET = 96;

const DIGITS = [...'0123456789'];

/** Every alphabet starts with the digits. */
export const DIGIT_COUNT = DIGITS.length;

const UNUSABLE = -1;
const BREAK = -2;

/** Phrases are split into words. A word with a digit in it is left out. */
export function buildLexicon(dictionary: Iterable<DictionaryWord>, spelling: Spelling): Lexicon {
  const alphabet = [
    ...DIGITS,
    ...alphabetOf(LANGUAGES[spelling.lang]?.script ?? '', spelling.lang),
  ];
  const places = new Map<string, number>();

  function placeOf(character: string): number {
    const kind = kindOf(character);
    if (kind !== 'letter') return kind === 'digit' ? UNUSABLE : BREAK;
    const key = keyOf(character, spelling);
    if (!alphabet.includes(key) && alphabet.length < MAX_ALPHABET) alphabet.push(key);
    return alphabet.indexOf(key);
  }

  const words = new Map<string, Word>();
  for (const item of dictionary) {
    const [phrase, weight] = typeof item === 'string' ? [item, 1] : item;
    const characters = graphemes(`${phrase.normalize('NFC')} `);
    let letters: number[] = [];
    characters.forEach((character, index) => {
      if (!places.has(character)) places.set(character, placeOf(character));
      const place = places.get(character) ?? BREAK;
      if (place !== BREAK) letters.push(place);
      if (place !== BREAK || letters.length === 0) return;
      const isUsable = letters.length <= MAX_WORD_LENGTH && !letters.includes(UNUSABLE);
      const code = isUsable ? String.fromCharCode(...letters) : '';
      if (isUsable && weight > (words.get(code)?.weight ?? 0)) {
        const text =
          letters.length === phrase.length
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
