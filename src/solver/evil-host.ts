/**
 * A host that keeps changing its word. Before each guess it picks the family of words that will
 * cost a greedy guesser, who always plays the letter in the most words, the most misses from here.
 */
import type { Attempt } from '../engine/advice.js';
import type { Random } from '../engine/deck.js';
import { MAX_INPUT_UNITS } from '../engine/rules.js';
import { graphemes } from '../engine/text.js';
import type { View } from '../engine/view.js';
import { alphabetOf, scriptOfLanguage } from '../languages/alphabets.js';
import { keyOf } from '../languages/letters.js';
import { lettersIn } from '../languages/syllables.js';
import { Families } from './families.js';
import { buildLexicon, codeOfAnswer } from './lexicon.js';
import { patternsOf } from './pattern.js';
import { indexWords } from './word-index.js';

/** The word to hold when the attempt is played. Null if it has no other. */
export type EvilHost = (
  view: View,
  attempt: Attempt,
  random: Random,
  avoid?: readonly string[],
) => string | null;

const MOST_TIES = 3;

interface Reply {
  readonly from: number;
  readonly to: number;
  readonly missesNow: number;
  /** Counting that one. */
  readonly misses: number;
}

/** Every way to answer a letter, each as the family of words that it keeps. */
function repliesTo(letter: number, families: Families, first: number, end: number): Reply[] {
  const replies: Reply[] = [];
  const missedEnd = families.split(first, end, letter);
  for (let from = first; from < end; ) {
    const to = families.endOfFamily(from, end, letter);
    const missesNow = from < missedEnd ? 1 : 0;
    replies.push({ from, to, missesNow, misses: missesNow + missesToCome(families, from, to) });
    from = to;
  }
  return replies;
}

/** Where letters tie, the guesser may take any, so it is taken to pick the best for itself. */
function missesToCome(families: Families, from: number, to: number): number {
  const telling = to - from > 1 ? families.telling(from, to, MOST_TIES) : [];
  const outcomes = telling
    .filter(({ weight }) => weight === telling[0]?.weight)
    .map(({ letter }) =>
      Math.max(...repliesTo(letter, families, from, to).map(({ misses }) => misses)),
    );
  return outcomes.length > 0 ? Math.min(...outcomes) : 0;
}

/** `words` are single words, in the language of the views that it will be shown. */
export function evilHost(
  words: readonly string[],
  view: Pick<View, 'lang' | 'strictAccents'>,
): EvilHost {
  const lexicon = buildLexicon(words, view);
  const find = indexWords(lexicon.words);
  const { hasSyllables } = alphabetOf(scriptOfLanguage(view.lang), view);
  const shapeOf = (word: string): string =>
    graphemes(word)
      .flatMap((each, space) => lettersIn(each, view).fill(String(space)))
      .join();
  return (current, attempt, random, avoid = []) => {
    const [pattern] = patternsOf(current, lexicon.alphabet);
    if (!pattern) return null;
    const denied = current.turns.filter(({ kind }) => kind === 'solve').map(({ text }) => text);
    const refused = [...avoid, ...denied, ...('answer' in attempt ? [attempt.answer] : [])].map(
      (text) => codeOfAnswer(text.slice(0, MAX_INPUT_UNITS), lexicon, view),
    );
    // Where letters build syllables, the blanks show how many each has.
    const shape = pattern.spaces.join();
    const fitting = find(pattern, 0, pattern.length).filter(
      ({ code, text }) => !refused.includes(code) && (!hasSyllables || shapeOf(text) === shape),
    );
    const families = new Families(fitting, pattern);

    // No word has a digit, so one stands for an attempt that can't hit.
    const letter =
      'letter' in attempt
        ? Math.max(0, lexicon.alphabet.indexOf(keyOf(attempt.letter, current)))
        : 0;
    // More than enough to win is no better than enough, and then a miss now is the surest.
    const enough = ({ misses }: Reply): number => Math.min(misses, current.missesLeft);
    const [best] = repliesTo(letter, families, 0, families.size).sort(
      (a, b) =>
        enough(b) - enough(a) || b.missesNow - a.missesNow || b.to - b.from - (a.to - a.from),
    );
    if (!best) return null;
    return (
      fitting[families.wordAt(best.from + Math.floor(random() * (best.to - best.from)))]?.text ??
      null
    );
  };
}
