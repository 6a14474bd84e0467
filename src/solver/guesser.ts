/** The best guess for a view. docs/computer.md explains the method. */
import type { Spelling } from '../engine/letters.js';
import { RULES } from '../engine/rules.js';
import type { View } from '../engine/view.js';
import { type Belief, believer } from './beliefs.js';
import { candidatesOf } from './families.js';
import { buildLexicon, DIGIT_COUNT, type DictionaryWord, type Lexicon } from './lexicon.js';
import { patternsOf } from './pattern.js';
import { lossesAfter, MOST_SEARCHED } from './search.js';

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
const OPTIONS_SEARCHED = 6;
/** Between guesses that win about equally often, the likelier hit is the better advice. */
const HIT_BONUS = 0.003;

export function guesserFor(dictionary: readonly DictionaryWord[]): Guesser {
  const minds = new Map<string, { lexicon: Lexicon; believe: ReturnType<typeof believer> }>();
  const known = new WeakMap<View, { alphabet: readonly string[]; beliefs: Belief[] }>();

  function mindFor({ lang, strictAccents }: Spelling) {
    const name = `${lang} ${strictAccents}`;
    if (!minds.has(name)) {
      const lexicon = buildLexicon(dictionary, { lang, strictAccents });
      minds.set(name, { lexicon, believe: believer(lexicon) });
    }
    return minds.get(name) as NonNullable<ReturnType<typeof minds.get>>;
  }

  function read(view: View) {
    const {
      lexicon: { alphabet },
      believe,
    } = mindFor(view);
    const patterns = known.has(view) ? [] : patternsOf(view, alphabet);
    // A long phrase shares out the effort that one word would get.
    const effort = Math.min(1, 16 / patterns.reduce((cells, { length }) => cells + length, 0));
    const reading = known.get(view) ?? {
      alphabet,
      beliefs: patterns.map((pattern) => believe(pattern, effort)),
    };
    known.set(view, reading);
    return reading;
  }

  function advise(view: View): Advice {
    const { alphabet, beliefs } = read(view);
    const blanks =
      view.status === 'playing' ? view.board.filter(({ kind }) => kind === 'blank') : [];
    const keys = new Set([
      ...view.keys.map(({ key }) => key),
      ...(view.strictAccents && view.keys.length > DIGIT_COUNT ? alphabet.slice(DIGIT_COUNT) : []),
    ]);
    const options = [...keys]
      .filter((key) => blanks.some(({ ruledOut }) => !ruledOut.includes(key)))
      .map((key) => optionFor(view, beliefs, key, alphabet.indexOf(key)))
      .sort((a, b) => b.chance - a.chance);
    const [only] = beliefs;
    const canSearch = only && beliefs.length === 1 && !RULES[view.game].positional;
    return {
      options: canSearch ? bySearch(options, only, alphabet, view.missesLeft) : options,
      fitting: beliefs.reduce((sum, { fitting }) => sum + fitting.length, 0),
      get words() {
        return beliefs.map(({ fitting }) =>
          fitting
            .toSorted((a, b) => b.weight - a.weight)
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

/** With no spaces, at any blank. The words of a phrase count as independent. */
function chanceIn(beliefs: readonly Belief[], letter: number, spaces?: readonly number[]): number {
  const absent = beliefs.reduce((product, { all, pattern: { start, blanks, size } }) => {
    const anywhere = all.anywhere[letter] ?? 0;
    const cells = spaces && blanks.filter((cell) => spaces.includes(start + cell));
    const atCells = cells?.reduce((sum, cell) => sum + (all.inCell[cell * size + letter] ?? 0), 0);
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
  let hits = 0;
  for (const { fitting, pattern } of beliefs) {
    const cells = pattern.blanks.filter((cell) => spaces?.includes(pattern.start + cell) ?? true);
    for (const { code } of fitting)
      if (cells.some((cell) => code.charCodeAt(cell) === letter)) hits++;
  }
  return { key, spaces: spaces ?? [], chance: chanceIn(beliefs, letter, spaces), hits };
}

/** Reorders the likeliest hits by their chance of winning, which is not always the same thing. */
function bySearch(
  options: Option[],
  { fitting, pattern, unlisted, all }: Belief,
  alphabet: readonly string[],
  missesLeft: number,
): Option[] {
  const top = options.slice(0, OPTIONS_SEARCHED);
  if (fitting.length === 0 || fitting.length > MOST_SEARCHED) return options;
  const letters = top.map(({ key }) => alphabet.indexOf(key));
  const losses = lossesAfter(
    candidatesOf(fitting, pattern.blanks, pattern.size),
    letters,
    missesLeft,
  );
  if (!losses) return options;
  const listedMass = all.mass - unlisted.mass;
  // An unlisted word can't be searched, so a hit stands in for winning it.
  const worth = top.map(
    ({ chance }, index) =>
      ((unlisted.anywhere[letters[index] ?? -1] ?? 0) - listedMass * (losses[index] ?? 0)) /
        all.mass +
      HIT_BONUS * chance,
  );
  const ranked = [...top.keys()].sort((a, b) => (worth[b] ?? 0) - (worth[a] ?? 0));
  return [...ranked.map((index) => top[index] as Option), ...options.slice(OPTIONS_SEARCHED)];
}
