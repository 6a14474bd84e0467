/** A view of a game whose secret is in someone's head, and not in the engine. */
import { alphabetOf, type Spelling, scriptOf, scriptOfLanguage } from '../languages/alphabets.js';
import { keysOf, kindOf } from '../languages/letters.js';
import { startRound } from './round.js';
import { type View, viewOf } from './view.js';

export const BLANK = '_';

export interface Paper extends Spelling {
  /** A character for each cell, with at most 200 cells and at least one blank or letter. */
  readonly cells: readonly string[];
  /** Keys. */
  readonly missed: readonly string[];
  readonly misses: number;
}

export const keysShown = (cells: readonly string[], spelling: Spelling): string[] =>
  cells.filter((cell) => kindOf(cell) === 'letter').flatMap((cell) => keysOf(cell, spelling));

export function paperView(paper: Paper): View {
  const { cells, missed, misses, lang } = paper;
  const ruledOut = [...new Set([...keysShown(cells, paper), ...missed])];
  // Any secret of the same shape and script has the right keys.
  const script = ruledOut[0] ? scriptOf(ruledOut[0]) : scriptOfLanguage(lang);
  const { keys } = alphabetOf(script, paper);
  const [filler = 'a'] = keys;
  const round = startRound({
    ...paper,
    game: 'duel',
    secret: cells.map((cell) => (cell === BLANK ? filler : cell)).join(''),
  });
  if (!round.ok) throw new RangeError(`This board can't be played: ${round.refusal.code}.`);
  const missesLeft = misses - missed.length;
  const view = viewOf(round.value);
  const stateOf = (key: string) =>
    missed.includes(key) ? 'miss' : ruledOut.includes(key) ? 'hit' : 'unused';
  return {
    ...view,
    keys: keys.length > 0 ? view.keys.map(({ key }) => ({ key, state: stateOf(key) })) : [],
    status: cells.includes(BLANK) ? (missesLeft > 0 ? 'playing' : 'lost') : 'won',
    missesLeft,
    board: cells.map((text) =>
      text === BLANK
        ? { kind: 'blank', text: null, ruledOut }
        : { kind: kindOf(text), text, ruledOut: [] },
    ),
  };
}
