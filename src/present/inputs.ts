/** What a player's key, tap or line comes to: an action for the table, or a change to the draft. */
import { readKey } from '../engine/guess.js';
import { scriptsOn } from '../engine/keyboard.js';
import { MAX_INPUT_UNITS, RULES } from '../engine/rules.js';
import type { Action } from '../match/actions.js';
import type { Draft, Reply } from './draft.js';
import { wholeNumber, wholeNumbers } from './numbers.js';
import type { Screen } from './screen.js';

export type Input =
  /** A typed reply to the current question. */
  | { readonly kind: 'answer'; readonly text: string }
  /** A letter from a keyboard, which can be refused before any spaces are picked for it. */
  | { readonly kind: 'key'; readonly text: string }
  /** The spaces for a letter, or in reverse its places. No places is a miss. */
  | { readonly kind: 'pick'; readonly numbers: readonly number[] }
  /** With no text, asks for the answer. */
  | { readonly kind: 'solve'; readonly text?: string }
  | {
      readonly kind:
        | 'cancel'
        | 'help'
        | 'clue'
        | 'hint'
        | 'back'
        | 'pass'
        | 'give-up'
        | 'next'
        | 'finish'
        | 'quit';
    };

export interface Intent {
  readonly draft: Draft;
  readonly action?: Action;
}

const say = (reply: Reply, draft: Draft = {}): Intent => ({ draft: { ...draft, reply } });
const send = (action: Action, draft: Draft = {}): Intent => ({ draft, action });

/** One unit over the limit is kept, so that the engine refuses the text and nothing is cut. */
const limit = (text: string): string => text.slice(0, MAX_INPUT_UNITS + 1);

const saysYes = (text: string): boolean => /^y(es)?$/i.test(text.trim());
const saysNo = (text: string): boolean => /^no?$/i.test(text.trim());

export const isGuessing = ({ ask }: Screen): boolean =>
  ask === 'letter' || ask === 'spaces' || ask === 'solution';

export function interpret(input: Input, screen: Screen, draft: Draft): Intent {
  switch (input.kind) {
    case 'quit':
      return say('none', { hasLeft: true });
    case 'help':
      return say('help', draft);
    case 'clue':
      return screen.view.hasClue ? send({ kind: 'clue' }, draft) : say({ code: 'no-clue' }, draft);
    case 'back':
    case 'pass':
    case 'next':
    case 'finish':
      return send({ kind: input.kind });
    case 'give-up':
      return send({ kind: 'skip' });
    case 'answer':
      return answer(limit(input.text), screen);
    case 'pick':
      return pick(input.numbers, screen);
  }
  // A key that lands just after a round has ended should not replace the result.
  if (!isGuessing(screen)) return screen.ending ? { draft } : say({ code: 'not-now' });
  switch (input.kind) {
    case 'key':
      return key(limit(input.text), screen, draft);
    case 'solve':
      return input.text === undefined ? say('none', { isSolving: true }) : solve(limit(input.text));
    case 'cancel':
      return say('cancelled');
    // The controller asks the computer.
    case 'hint':
      return screen.can.hint ? { draft } : say({ code: 'no-hints' }, draft);
  }
}

function answer(text: string, screen: Screen): Intent {
  switch (screen.ask) {
    case 'secret':
      return send({ kind: 'secret', text });
    case 'misses':
    case 'spacesAllowed':
      return send({ kind: 'choose', number: wholeNumber(text) });
    case 'letter':
      // The rules check a letter and its spaces together, once both have been given.
      return RULES[screen.game].positional
        ? say('none', { letter: text })
        : send({ kind: 'guess', text });
    case 'spaces':
      return pick(wholeNumbers(text), screen);
    case 'solution':
      return solve(text);
    case 'shape':
      return send({ kind: 'shape', numbers: wholeNumbers(text) });
    case 'places':
      if (saysYes(text)) return say('where');
      // An empty line is not a no, so it is refused like a place that isn't there.
      return pick(saysNo(text) ? [] : wholeNumbers(text.replace(/^[\s,]*$/, '0')), screen);
    case 'word':
      return send({ kind: 'reveal', text });
    case 'again':
      if (saysYes(text)) return send({ kind: 'next' });
      return saysNo(text) ? say('none', { hasLeft: true }) : say('not-yes-or-no');
    case 'waiting':
      return say({ code: 'not-now' });
    case 'farewell':
    case 'nothing':
      return say('none', { hasLeft: true });
  }
}

function key(text: string, { game, board }: Screen, draft: Draft): Intent {
  if (!board || !RULES[game].positional) return send({ kind: 'guess', text });
  // The keys don't show a script that has to be typed, so that is left to the engine.
  const read = readKey(board, text, board.needsTyping ? [] : scriptsOn(board));
  return read.ok ? say('none', { letter: read.value }) : say(read.refusal, draft);
}

function pick(numbers: readonly number[], { ask, letter }: Screen): Intent {
  if (ask === 'places') return send({ kind: 'places', numbers });
  if (ask !== 'spaces' || letter === null) return say({ code: 'not-now' });
  // JSON has no NaN, and -1 is refused in the same words.
  const spaces = [...new Set(numbers)].map((space) => (Number.isSafeInteger(space) ? space : -1));
  return send({ kind: 'guess', text: letter, spaces });
}

const solve = (text: string): Intent =>
  text.trim() === '' ? say('cancelled') : send({ kind: 'solve', text });
