/** Reorders the likeliest hits by their chance of winning, which is not always the same thing. */
import type { Belief } from './beliefs.js';
import { Families } from './families.js';
import { lossesAfter, MOST_SEARCHED } from './search.js';

const OPTIONS_SEARCHED = 6;
/** Between guesses that win about equally often, the likelier hit is the better advice. */
const HIT_BONUS = 0.01;
/** No more than this is given up, in the chance of a hit, to guard against an unlisted word. */
const MOST_FORGONE = 0.15;
/** An unlisted word can't be searched, so a hit stands in for this much of a win. */
const UNLISTED_HIT = 0.3;

/** The options come with the likeliest hit first. */
export function byChanceOfWinning<Option extends { key: string; chance: number }>(
  options: Option[],
  { fitting, pattern, unlisted, all }: Belief,
  alphabet: readonly string[],
  missesLeft: number,
): Option[] {
  const least = (options[0]?.chance ?? 0) - MOST_FORGONE;
  const top = options.slice(0, OPTIONS_SEARCHED);
  if (top.length < 2 || fitting.length === 0 || fitting.length > MOST_SEARCHED) return options;
  const letters = top.map(({ key }) => alphabet.indexOf(key));
  const losses = lossesAfter(new Families(fitting, pattern), letters, missesLeft);
  const listedMass = all.mass - unlisted.mass;
  const worth = top.map(({ chance }, index) => {
    const unlistedWins =
      chance < least ? 0 : UNLISTED_HIT * (unlisted.anywhere[letters[index] ?? -1] ?? 0);
    return (unlistedWins - listedMass * (losses[index] ?? 0)) / all.mass + HIT_BONUS * chance;
  });
  const ranked = [...top.keys()].sort((a, b) => (worth[b] ?? 0) - (worth[a] ?? 0));
  return [...ranked.map((index) => top[index] as Option), ...options.slice(top.length)];
}
