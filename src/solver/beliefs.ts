/** What each word of a board probably is: one in the dictionary, or one of several other kinds. */
import { compoundReader } from './compounds.js';
import { endingReader } from './endings.js';
import { Evidence, increase } from './evidence.js';
import { DIGIT_COUNT, type Lexicon, MAX_WORD_LENGTH, type Word } from './lexicon.js';
import type { Pattern } from './pattern.js';
import { spellingReader } from './spelling.js';
import { SpellingModel } from './spelling-model.js';
import { indexWords } from './word-index.js';

export interface Belief {
  readonly pattern: Pattern;
  /** The dictionary's words that fit. */
  readonly fitting: readonly Word[];
  /** The evidence of the other kinds of word, which is part of `all`. */
  readonly unlisted: Evidence;
  readonly all: Evidence;
}

/** Small numbers, round ones and years make some digits commoner. */
const DIGIT_SHARES = [0.16, 0.22, 0.16, 0.11, 0.08, 0.07, 0.06, 0.05, 0.05, 0.04];

/** The odds of each other kind of word, against its being in the dictionary. */
const UNLISTED = 0.05;
const NUMBERS = 1e-4;
const JUMBLES = 1e-9;

const PLENTY = 30;

function lazy<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** Each cell drawn by itself, with the given chance for each letter. */
function independent(pattern: Pattern, shareOf: (letter: number) => number): Evidence {
  const { length, size, allows, blanks } = pattern;
  const evidence = new Evidence(pattern);
  const shares = Float64Array.from(allows, (allowed, index) => allowed * shareOf(index % size));
  const totals = Array.from({ length }, (_, cell) =>
    shares.subarray(cell * size, (cell + 1) * size).reduce((a, b) => a + b),
  );
  evidence.mass = totals.reduce((product, total) => product * total, 1);
  for (const cell of evidence.mass > 0 ? blanks : []) {
    for (let index = cell * size; index < (cell + 1) * size; index++) {
      increase(
        evidence.inCell,
        index,
        (evidence.mass * (shares[index] ?? 0)) / (totals[cell] ?? 1),
      );
    }
  }
  return evidence.inferAnywhere();
}

export function believer(lexicon: Lexicon): (pattern: Pattern, effort: number) => Belief {
  const findWords = indexWords(lexicon.words);
  const spelling = lazy(() => spellingReader(new SpellingModel(lexicon)));
  const endings = lazy(() => endingReader(lexicon));
  const compounds = lazy(() => compoundReader(lexicon));
  // The smaller the dictionary, the likelier a word is to be missing from it.
  const unlistedOdds = Math.max(UNLISTED, 300 / (lexicon.words.length + 1));

  return (pattern, effort) => {
    const fitting = findWords(pattern, 0, pattern.length);
    const unlisted = new Evidence(pattern);
    // With many words to go on, the models would only agree with them.
    if (fitting.length <= PLENTY) {
      unlisted.add(spelling()(pattern, effort), unlistedOdds);
      if (pattern.length <= MAX_WORD_LENGTH) {
        unlisted.add(endings()(pattern), unlistedOdds);
        unlisted.add(compounds()(pattern), unlistedOdds);
      }
    }
    if (unlisted.mass === 0)
      unlisted.add(
        independent(pattern, () => 1 / pattern.size),
        JUMBLES,
      );
    if (pattern.allows.some((allowed, index) => allowed && index < DIGIT_COUNT)) {
      unlisted.add(
        independent(pattern, (letter) => DIGIT_SHARES[letter] ?? 0),
        NUMBERS,
      );
    }

    const all = new Evidence(pattern);
    for (const { code, weight } of fitting) all.addWord(code, weight / lexicon.totalWeight);
    all.add(unlisted, 1);
    return { pattern, fitting, unlisted, all };
  };
}
