/**
 * A host that keeps changing its word. Before each guess it picks the family of words that will
 * cost a greedy guesser, who always plays the letter in the most words, the most misses from here.
 */
import type { Random } from '../engine/deck.js';
import { keyOf } from '../engine/letters.js';
import { MAX_INPUT_UNITS } from '../engine/rules.js';
import type { View } from '../engine/view.js';
import { type Candidate, candidatesOf, familiesOf, tellingLetters } from './families.js';
import { buildLexicon } from './lexicon.js';
import { patternsOf } from './pattern.js';
import { indexWords } from './word-index.js';

export type Move = { readonly letter: string } | { readonly answer: string };

/** The word to hold when the move is played. Null if it has no other. */
export type EvilHost = (
  view: View,
  move: Move,
  random: Random,
  avoid?: readonly string[],
) => string | null;

const MOST_TIES = 3;

/** Where letters tie, the guesser may take any, so it is taken to pick the best for itself. */
function missesToCome(set: readonly Candidate[]): number {
  const telling = set.length > 1 ? tellingLetters(set) : [];
  const share = telling[0]?.share;
  // Letters that can't miss may be played in any order.
  const tied = telling.filter((each) => each.share === share).slice(0, share === 1 ? 1 : MOST_TIES);
  const outcomes = tied.map(({ letter }) =>
    Math.max(...Array.from(familiesOf(set, letter), worth)),
  );
  return outcomes.length > 0 ? Math.min(...outcomes) : 0;
}

const worth = ([places, family]: readonly [number, Candidate[]]): number =>
  (places === 0 ? 1 : 0) + missesToCome(family);

/** `words` are single words, in the language of the views that it will be shown. */
export function evilHost(
  words: readonly string[],
  view: Pick<View, 'lang' | 'strictAccents'>,
): EvilHost {
  const lexicon = buildLexicon(words, view);
  const find = indexWords(lexicon.words);
  const codeOf = (answer: string): string =>
    buildLexicon([answer.slice(0, MAX_INPUT_UNITS).replace(/[^\p{L}\p{M}\d]/gu, '')], view).words[0]
      ?.code ?? '';

  return (current, move, random, avoid = []) => {
    const [pattern] = patternsOf(current, lexicon.alphabet);
    if (!pattern) return null;
    const denied = current.turns.filter(({ kind }) => kind === 'solve').map(({ text }) => text);
    const refused = [...avoid, ...denied, ...('answer' in move ? [move.answer] : [])].map(codeOf);
    const fitting = find(pattern, 0, pattern.length).filter(({ code }) => !refused.includes(code));
    const candidates = candidatesOf(fitting, pattern.blanks, pattern.size);

    const letter = 'letter' in move ? lexicon.alphabet.indexOf(keyOf(move.letter, current)) : -1;
    const [best] = Array.from(familiesOf(candidates, letter), (entry) => ({
      family: entry[1],
      // More than enough to win is no better than enough, and then a miss now is the surest.
      misses: Math.min(worth(entry), current.missesLeft),
      missesNow: entry[0] === 0 ? 1 : 0,
    })).sort(
      (a, b) =>
        b.misses - a.misses || b.missesNow - a.missesNow || b.family.length - a.family.length,
    );
    return best?.family[Math.floor(random() * best.family.length)]?.word.text ?? null;
  };
}
