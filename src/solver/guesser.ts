/** The best guess for a view. docs/computer.md explains the method. */

import { scriptsOn } from '../engine/keyboard.js';
import { RULES } from '../engine/rules.js';
import type { View } from '../engine/view.js';
import { alphabetOf, scriptOfLanguage } from '../languages/alphabets.js';
import { type Belief, type Believer, believer } from './beliefs.js';
import {
  APOSTROPHE,
  buildLexicon,
  codeOfAnswer,
  DIGIT_COUNT,
  type DictionaryWord,
  type Lexicon,
} from './lexicon.js';
import { type Pattern, patternsOf } from './pattern.js';
import { byChanceOfWinning } from './ranking.js';

export interface Option {
  readonly key: string;
  /** In `spaces`, where to check. Otherwise empty. */
  readonly spaces: readonly number[];
  /** The chance of a hit, from 0 to 1. */
  readonly chance: number;
  /** How many of the words that fit it would hit. */
  readonly hits: number;
}

export interface Advice {
  /** Every guess that could uncover something, the best first. */
  readonly options: readonly Option[];
  /** How many of the dictionary's words fit, over all the unfinished words of the board. */
  readonly fitting: number;
  /** For each unfinished word, up to 50 of those that fit, the commonest first. */
  readonly words: readonly (readonly string[])[];
}

export interface Guesser {
  advise(view: View): Advice;
  /** The chance that a guess hits. `spaces` is for the game of that name. */
  chanceOf(view: View, key: string, spaces?: readonly number[]): number;
}

const WORDS_LISTED = 50;

/** The cells that get a model's full effort. A longer board shares that out. */
const CELLS_IN_FULL = 16;

/** The language's own script if it is on offer. Undefined if no letters are. */
function scriptIn(view: View): string | undefined {
  const scripts = scriptsOn(view).filter((script) => alphabetOf(script, view).keys.length > 0);
  return scripts.find((script) => script === scriptOfLanguage(view.lang)) ?? scripts[0];
}

/** If `fitToShow` is given, no other word is ever listed. */
export function guesserFor(
  dictionary: readonly DictionaryWord[],
  fitToShow?: ReadonlySet<string>,
): Guesser {
  const minds = new Map<string, { lexicon: Lexicon; believe: Believer }>();
  const readings = new WeakMap<View, { alphabet: readonly string[]; beliefs: Belief[] }>();

  function mindFor(view: View) {
    const script = scriptIn(view);
    const name = `${view.lang} ${view.strictAccents} ${view.letterRules} ${script}`;
    let mind = minds.get(name);
    if (!mind) {
      const lexicon = buildLexicon(dictionary, view, script);
      mind = { lexicon, believe: believer(lexicon) };
      minds.set(name, mind);
    }
    return mind;
  }

  function read(view: View) {
    const known = readings.get(view);
    if (known) return known;
    const { lexicon, believe } = mindFor(view);
    const patterns = patternsOf(view, lexicon.alphabet);
    const effort = Math.min(
      1,
      CELLS_IN_FULL / patterns.reduce((cells, { length }) => cells + length, 0),
    );
    const isOneWord = new Set(patterns[0]?.spaces).size === view.board.length;
    const denied = view.turns
      .filter(({ kind }) => kind === 'solve' && isOneWord)
      .map(({ text }) => codeOfAnswer(text, lexicon, view));
    const reading = {
      alphabet: lexicon.alphabet,
      beliefs: patterns.map((pattern) => believe(pattern, effort, denied)),
    };
    readings.set(view, reading);
    return reading;
  }

  function advise(view: View): Advice {
    const { alphabet, beliefs } = read(view);
    const blanks =
      view.status === 'playing' && scriptIn(view)
        ? view.board.filter(({ kind }) => kind === 'blank')
        : [];
    const keys = new Set([
      ...view.keys.map(({ key }) => key),
      ...(view.strictAccents
        ? alphabet.slice(DIGIT_COUNT).filter((key) => key !== APOSTROPHE)
        : []),
    ]);
    const options = [...keys]
      .filter((key) => blanks.some(({ ruledOut }) => !ruledOut.includes(key)))
      .map((key) => optionFor(view, beliefs, key, alphabet.indexOf(key)))
      .sort((a, b) => b.chance - a.chance);
    const [only] = beliefs;
    const canSearch = only && beliefs.length === 1 && !RULES[view.game].positional;
    return {
      options: canSearch ? byChanceOfWinning(options, only, alphabet, view.missesLeft) : options,
      fitting: beliefs.reduce((sum, { fitting }) => sum + fitting.length, 0),
      get words() {
        return beliefs.map(({ fitting }) =>
          fitting
            .filter(({ text }) => fitToShow?.has(text) ?? true)
            .sort((a, b) => b.weight - a.weight)
            .slice(0, WORDS_LISTED)
            .map(({ text }) => text),
        );
      },
    };
  }

  return {
    advise,
    chanceOf(view, key, spaces) {
      const { alphabet, beliefs } = read(view);
      return chanceIn(
        beliefs,
        alphabet.indexOf(key),
        RULES[view.game].positional ? spaces : undefined,
      );
    },
  };
}

const blanksAt = (pattern: Pattern, spaces: readonly number[]): number[] =>
  pattern.blanks.filter((cell) => spaces.includes(pattern.spaces[cell] as number));

/** With no spaces, at any blank. The words of a phrase count as independent. */
function chanceIn(beliefs: readonly Belief[], letter: number, spaces?: readonly number[]): number {
  const absent = beliefs.reduce((product, { all, pattern }) => {
    const anywhere = all.anywhere[letter] ?? 0;
    const cells = spaces && blanksAt(pattern, spaces);
    const atCells = cells?.reduce(
      (sum, cell) => sum + (all.inCell[cell * pattern.size + letter] ?? 0),
      0,
    );
    return all.mass > 0
      ? product * (1 - Math.min(anywhere, atCells ?? anywhere) / all.mass)
      : product;
  }, 1);
  return Math.min(1, Math.max(0, 1 - absent));
}

function optionFor(view: View, beliefs: readonly Belief[], key: string, letter: number): Option {
  const spaces = RULES[view.game].positional
    ? [...view.board.keys()]
        .filter(
          (space) =>
            view.board[space]?.kind === 'blank' && !view.board[space].ruledOut.includes(key),
        )
        .map((space) => ({ space, chance: chanceIn(beliefs, letter, [space]) }))
        .sort((a, b) => b.chance - a.chance)
        .slice(0, view.spacesAllowed)
        .map(({ space }) => space)
        .sort((a, b) => a - b)
    : undefined;
  const hits = beliefs.reduce((sum, belief) => sum + hitsIn(belief, letter, spaces), 0);
  return { key, spaces: spaces ?? [], chance: chanceIn(beliefs, letter, spaces), hits };
}

function hitsIn(
  { all, fitting, pattern }: Belief,
  letter: number,
  spaces?: readonly number[],
): number {
  if (!spaces) return all.wordsWith[letter] ?? 0;
  const cells = blanksAt(pattern, spaces);
  return fitting.filter(({ code }) => cells.some((cell) => code.charCodeAt(cell) === letter))
    .length;
}
