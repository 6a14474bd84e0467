import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** What the library lets through, and a class should not see on the projector. */
const ALSO =
  /hitler|nazi|\bkkk|\bkys\b|suicid|kill ?(?:your|ur|my) ?self|stupid|idiot|\bmoron|\bloser/i;

/** It knows English only, and flags some real names, which is why a host can allow one. */
export function isOffensive(text: string): boolean {
  const closedUp = text.replace(/(?<=\b\w)[ ._-]+(?=\w\b)/g, '');
  return [text, closedUp].some((form) => matcher.hasMatch(form) || ALSO.test(form));
}
