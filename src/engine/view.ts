/** What a guesser may know. It is built field by field, so nothing gets in by being forgotten. */

import type { Spelling } from '../languages/alphabets.js';
import { type CharacterKind, keyOf, kindOf } from '../languages/letters.js';
import { lettersIn } from '../languages/syllables.js';
import { isKeyboardInUse, type Keyboard, keyboardOf } from './keyboard.js';
import {
  hasKey,
  keysLeft,
  missesLeft,
  type Round,
  type Status,
  spellingOf,
  statusOf,
  type Turn,
} from './round.js';
import { type Game, RULES, scoreOf } from './rules.js';
import { graphemes } from './text.js';

export interface Cell {
  /** A blank doesn't say whether it hides a letter or a digit. */
  readonly kind: CharacterKind | 'blank';
  /** Null for a blank. */
  readonly text: string | null;
  /** For a blank, the keys that have been tried at it. */
  readonly ruledOut: readonly string[];
  /** For a blank that hides a syllable, each of its letters, or null for one that is not found. */
  readonly letters?: readonly (string | null)[];
}

/** What shows of a character: all of it, some of its letters, or nothing. */
export type Shown = string | NonNullable<Cell['letters']> | null;

export interface View extends Keyboard, Spelling {
  readonly game: Game;
  readonly status: Status;
  readonly board: readonly Cell[];
  readonly missesAllowed: number;
  readonly missesLeft: number;
  readonly spacesAllowed: number;
  readonly turns: readonly Turn[];
  readonly lastTurn: Turn | null;
  /** In `spaces`, what the round is worth with the guesses that remain. */
  readonly score: number | null;
  /** Null until the round is over. */
  readonly secret: string | null;
}

// Front ends ask for the same round's view at every prompt and every redraw.
let latest: { round: Round; view: View } | undefined;

export function viewOf(round: Round): View {
  if (latest?.round !== round) latest = { round, view: buildView(round) };
  return latest.view;
}

function buildView(round: Round): View {
  const { game, lang, strictAccents, secret, misses, spacesAllowed, letterRules } =
    spellingOf(round);
  const status = statusOf(round);
  const keyboard = isKeyboardInUse(round) ? keyboardOf(round) : undefined;
  const view = {
    game,
    lang,
    strictAccents,
    letterRules,
    status,
    board: boardOf(round),
    missesAllowed: misses,
    missesLeft: missesLeft(round),
    spacesAllowed,
    keys: keyboard?.keys ?? [],
    needsTyping: keyboard?.needsTyping ?? false,
    turns: round.turns,
    lastTurn: round.lastTurn,
    score: RULES[game].scored ? scoreOf(missesLeft(round), spacesAllowed) : null,
    secret: status === 'playing' ? null : secret,
  };
  return keyboard ? view : withKeysOnDemand(view, round);
}

/** Line mode shows no keys, and starts sooner without them. Getters in every view would slow a server. */
function withKeysOnDemand(view: View, round: Round): View {
  let keyboard: Keyboard | undefined;
  return {
    ...view,
    get keys() {
      keyboard ??= keyboardOf(round);
      return keyboard.keys;
    },
    get needsTyping() {
      keyboard ??= keyboardOf(round);
      return keyboard.needsTyping;
    },
  };
}

function boardOf(round: Round): Cell[] {
  const left = keysLeft(round);
  const shown = graphemes(round.setup.secret).map((character, space): Shown => {
    if (!left[space]) return character;
    if (!round.keys[space]?.includes(' ')) return null;
    return lettersIn(character, round.setup).map((letter) =>
      hasKey(left[space], keyOf(letter, round.setup)) ? null : letter,
    );
  });
  return cellsOf(shown, round.turns);
}

export function cellsOf(shown: readonly Shown[], turns: readonly Turn[]): Cell[] {
  const ruledOut = shown.map((each): string[] | undefined =>
    typeof each === 'string' ? undefined : [],
  );
  for (const { spaces, text } of turns) {
    for (const space of spaces)
      if (ruledOut[space]?.includes(text) === false) ruledOut[space]?.push(text);
  }
  return shown.map((each, space) => {
    if (typeof each === 'string') return { kind: kindOf(each), text: each, ruledOut: [] };
    const blank = { kind: 'blank', text: null, ruledOut: ruledOut[space] ?? [] } as const;
    return each ? { ...blank, letters: each } : blank;
  });
}

/** The places of each word's cells. */
export function wordsOf(board: readonly Cell[]): number[][] {
  const words: number[][] = [[]];
  for (const [space, { kind }] of board.entries()) {
    if (kind === 'space') words.push([]);
    else words.at(-1)?.push(space);
  }
  return words;
}
