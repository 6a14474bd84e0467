/** What a guesser may know. It is built field by field, so nothing gets in by being forgotten. */

import { type CharacterKind, kindOf } from '../languages/letters.js';
import { isKeyboardInUse, type Keyboard, keyboardOf } from './keyboard.js';
import { hiddenSpaces, missesLeft, type Round, type Status, statusOf, type Turn } from './round.js';
import { type Game, RULES, scoreOf } from './rules.js';
import { graphemes } from './text.js';

export interface Cell {
  /** A blank doesn't say whether it hides a letter or a digit. */
  readonly kind: CharacterKind | 'blank';
  /** Null for a blank. */
  readonly text: string | null;
  /** For a blank, the keys that have been tried at it. */
  readonly ruledOut: readonly string[];
}

export interface View extends Keyboard {
  readonly game: Game;
  readonly lang: string;
  readonly strictAccents: boolean;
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
  const { game, lang, strictAccents, secret, misses, spacesAllowed } = round.setup;
  const status = statusOf(round);
  const keyboard = isKeyboardInUse(round) ? keyboardOf(round) : undefined;
  const view = {
    game,
    lang,
    strictAccents,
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
  const texts: (string | null)[] = graphemes(round.setup.secret);
  for (const space of hiddenSpaces(round)) texts[space] = null;
  return cellsOf(texts, round.turns);
}

/** A board from what shows on it, with null for each blank. */
export function cellsOf(texts: readonly (string | null)[], turns: readonly Turn[]): Cell[] {
  const ruledOut = texts.map((text): string[] | undefined => (text === null ? [] : undefined));
  for (const { spaces, text } of turns) {
    for (const space of spaces)
      if (ruledOut[space]?.includes(text) === false) ruledOut[space]?.push(text);
  }
  return texts.map((text, space) => ({
    kind: text === null ? 'blank' : kindOf(text),
    text,
    ruledOut: ruledOut[space] ?? [],
  }));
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
