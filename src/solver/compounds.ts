/** Other unknown words are a prefix or a word, followed by a word: `un` + `fussy`, `moon` + `lit`. */
import { Evidence, type Reader } from './evidence.js';
import type { Lexicon } from './lexicon.js';
import type { Pattern } from './pattern.js';
import { indexWords } from './word-index.js';

const SHORTEST_FIRST = 2;
const SHORTEST_SECOND = 3;
/** What a short word counts for as a first piece before the dictionary has shown it as one. */
const UNSEEN_FIRST = 0.3;

function piecesOf(counts: ReadonlyMap<string, number>) {
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  const find = indexWords(Array.from(counts, ([code, count]) => ({ code, share: count / total })));
  return {
    shareOf: (code: string): number => (counts.get(code) ?? 0) / total,
    fitting(pattern: Pattern, offset: number, length: number): Evidence {
      const found = new Evidence(pattern);
      for (const { code, share } of find(pattern, offset, length))
        found.addWord(code, share, offset);
      return found;
    },
  };
}

type Pieces = ReturnType<typeof piecesOf>;

/** Every word may be either piece, and the more often the dictionary uses it so, the likelier. */
function learnPieces({ words }: Lexicon): [firsts: Pieces, seconds: Pieces] {
  const known = new Set(words.map(({ code }) => code));
  const firsts = new Map<string, number>();
  const seconds = new Map(words.map(({ code }) => [code, 1]));
  for (const { code } of words) {
    for (let split = SHORTEST_FIRST; split <= code.length - SHORTEST_SECOND; split++) {
      const second = code.slice(split);
      if (!known.has(second)) continue;
      const first = code.slice(0, split);
      // A short word ends many longer ones by chance.
      if (second.length > SHORTEST_SECOND + 1) firsts.set(first, (firsts.get(first) ?? 0) + 1);
      if (split > SHORTEST_FIRST && known.has(first))
        seconds.set(second, (seconds.get(second) ?? 0) + 1);
    }
  }
  for (const [first, count] of firsts) if (count < 3 && !known.has(first)) firsts.delete(first);
  for (const { code } of words) {
    if (code.length > SHORTEST_FIRST && code.length <= 6)
      firsts.set(code, (firsts.get(code) ?? 0) + UNSEEN_FIRST);
  }
  return [piecesOf(firsts), piecesOf(seconds)];
}

export function compoundReader(lexicon: Lexicon): Reader {
  const [firsts, seconds] = learnPieces(lexicon);
  return (pattern, known) => {
    const evidence = new Evidence(pattern);
    const splits: number[] = [];
    for (let split = SHORTEST_FIRST; split <= pattern.length - SHORTEST_SECOND; split++) {
      const first = firsts.fitting(pattern, 0, split);
      if (first.mass === 0) continue;
      evidence.addPairs(first, seconds.fitting(pattern, split, pattern.length - split));
      splits.push(split);
    }
    return evidence.without(known, (code) =>
      splits.reduce(
        (sum, split) =>
          sum + firsts.shareOf(code.slice(0, split)) * seconds.shareOf(code.slice(split)),
        0,
      ),
    );
  };
}
