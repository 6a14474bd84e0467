/** What each word of a board probably is: one in the dictionary, or one of several other kinds. */
import { compoundReader } from './compounds.js';
import { endingReader } from './endings.js';
import { blend, Evidence, independent } from './evidence.js';
import { APOSTROPHE, DIGIT_COUNT, type Lexicon, MAX_WORD_LENGTH, type Word } from './lexicon.js';
import { fits, type Pattern } from './pattern.js';
import { backwardSpellingReader, spellingReader } from './spelling.js';
import { indexWords } from './word-index.js';

export interface Belief {
  readonly pattern: Pattern;
  /** The dictionary's words that fit. */
  readonly fitting: readonly Word[];
  /** The evidence of the other kinds of word, which is part of `all`. */
  readonly unlisted: Evidence;
  readonly all: Evidence;
}

/** `effort` is from 0 to 1, and `denied` holds the codes of words that it is known not to be. */
export type Believer = (pattern: Pattern, effort: number, denied: readonly string[]) => Belief;

/** Small numbers, round ones and years make some digits commoner. */
const DIGIT_SHARES = [0.16, 0.22, 0.16, 0.11, 0.08, 0.07, 0.06, 0.05, 0.05, 0.04];

/** The odds of each other kind of word, against its being in the dictionary. */
const UNLISTED = 0.15;
const POSSESSIVES = 0.01;
const NUMBERS = 1e-4;
const JUMBLES = 1e-9;

/** With more words than this to go on, the models would only agree with them. */
const PLENTY = 30;

/** A dictionary of this many words is taken to miss one word for every two that it has. */
const SMALL_DICTIONARY = 2000;

const MODELS = [
  { make: spellingReader, weight: 0.3, longest: Infinity },
  { make: backwardSpellingReader, weight: 0.35, longest: Infinity },
  { make: endingReader, weight: 0.19, longest: MAX_WORD_LENGTH },
  { make: compoundReader, weight: 0.16, longest: MAX_WORD_LENGTH },
];

function lazy<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

export function believer(lexicon: Lexicon): Believer {
  const findWords = indexWords(lexicon.words);
  const models = lazy(() => MODELS.map((model) => ({ ...model, read: model.make(lexicon) })));
  // The smaller the dictionary, the likelier a word is to be missing from it.
  const unlistedOdds = Math.max(
    UNLISTED,
    SMALL_DICTIONARY / (lexicon.words.length + SMALL_DICTIONARY),
  );
  const possessive = String.fromCharCode(
    ...[APOSTROPHE, 's'].map((key) => lexicon.alphabet.indexOf(key)),
  );

  function wordsFitting(pattern: Pattern): Word[] {
    const words = findWords(pattern, 0, pattern.length);
    const stem = pattern.length - possessive.length;
    if (stem < 1 || !lexicon.alphabet.includes(APOSTROPHE) || !fits(pattern, possessive, stem))
      return words;
    const listed = new Set(words.map(({ code }) => code));
    const owners = findWords(pattern, 0, stem).map(({ text, code, weight }) => ({
      text: `${text}'s`,
      code: code + possessive,
      weight: Math.sqrt(weight) * POSSESSIVES,
    }));
    return [...words, ...owners.filter(({ code }) => !listed.has(code))];
  }

  return (pattern, effort, denied) => {
    const found = wordsFitting(pattern);
    const fitting = denied.length > 0 ? found.filter(({ code }) => !denied.includes(code)) : found;
    const unlisted = new Evidence(pattern);
    if (fitting.length <= PLENTY) {
      const known = [
        ...fitting.map(({ code }) => code),
        ...denied.filter((code) => code.length === pattern.length && fits(pattern, code)),
      ];
      const accounts = models()
        .filter(({ longest }) => pattern.length <= longest)
        .map(({ read, weight }) => [read(pattern, known, effort), weight] as const);
      unlisted.add(blend(pattern, accounts), unlistedOdds);
    }
    if (unlisted.mass === 0)
      unlisted.add(
        independent(pattern, () => 1 / pattern.size),
        JUMBLES,
      );
    if (pattern.allows.some((allowed, index) => allowed && index < DIGIT_COUNT))
      unlisted.add(
        independent(pattern, (letter) => DIGIT_SHARES[letter] ?? 0),
        NUMBERS,
      );

    const all = new Evidence(pattern);
    all.addWords(fitting, lexicon.totalWeight);
    all.add(unlisted, 1);
    return { pattern, fitting, unlisted, all };
  };
}
