import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** What the library lets through, and a class should not see on the projector. */
const ALSO =
  /hitler|nazi|\bkkk|\bkys\b|suicid|kill ?(?:your|ur|my) ?self|stupid|idiot|\bmoron|\bloser/i;

/** The harmless words of Debian's `wamerican` that those two flag, and some names of animals and plants. */
const INNOCENT = [
  'analects|analgesi(?:a|c)|annal|ashkenazim?|assonance|assort(?:ed|ing|ment)?|assyrian?',
  'bestiary|chappaquiddick|cock(?:pit|scomb|sure|atoo|atiel|erel|roach|le|tail)|coriolanus',
  'cum(?:in|merbund|quat|mings)|dick(?:er|erson|inson|son)|eridanus|fagin|feckless|fuku(?:oka|yama)',
  'gondwanaland|moroni|oceanus|piss?arr?o|pussy(?:cat|foot)|rapped|retardant|shiitake|vandyke',
  '(?:blue|great|coal|marsh|willow|crested|bearded|long[ -]tailed)[ -]tit|tit for tat',
  'blue[ -]footed booby|booby (?:trap|prize)|pussy (?:cat|willow)|moby[ -]dick|cock-a-doodle-doo',
];
const INNOCENT_WORDS = new RegExp(`\\b(?:${INNOCENT.join('|')})s?\\b`, 'gi');

/** It knows English only, and flags some real names, which is why a host can allow one. */
export function isOffensive(text: string): boolean {
  const rest = text.replace(INNOCENT_WORDS, 'word');
  const closedUp = rest.replace(/(?<=\b\w)[ ._-]+(?=\w\b)/g, '');
  return [...new Set([rest, closedUp])].some((form) => matcher.hasMatch(form) || ALSO.test(form));
}
