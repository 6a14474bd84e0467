/** The keys that are named at the foot of the screen. */
import { keyText } from '../../i18n/text/key.js';
import type { Screen } from '../../present/screen.js';
import type { Pending } from './keys.js';
import type { KeyHint } from './style.js';

/** Each meaning's key: one with a name in the catalogue, or else the character itself. */
const KEYS = {
  solve: '!',
  hint: '?',
  help: '/',
  review: 'R',
  yes: 'Y',
  no: 'N',
  clue: 'tab',
  peek: 'tab',
  hide: 'tab',
  quit: 'escape',
  back: 'escape',
  done: 'enter',
  check: 'enter',
  choose: 'enter',
  leave: 'enter',
  move: 'arrows',
  undo: 'backspace',
  more: 'any',
  carryOn: 'any',
  close: 'any',
} as const;

type Meaning = keyof typeof KEYS;

const hasName = (key: string): key is keyof typeof keyText => key in keyText;

export function keyHint(meaning: Meaning): KeyHint {
  const key = KEYS[meaning];
  return [hasName(key) ? keyText[key]() : key, keyText[meaning]()];
}

/** Those that matter most come first, because a narrow window drops the last. */
export function keyHints({ ask, can }: Screen, { field }: Pending): KeyHint[] {
  const undo = can.back && 'undo';
  const review = can.review && 'review';
  const meanings: Partial<Record<Screen['ask'], (Meaning | false)[]>> = {
    letter: ['solve', can.clue && 'clue', can.hint && 'hint', 'quit', 'help', undo],
    waiting: ['quit'],
    spaces: ['check', 'undo', 'back'],
    secret: ['done', field.peeking ? 'hide' : 'peek', 'quit'],
    solution: ['check', 'back'],
    shape: ['done', 'quit'],
    places: ['no', 'done', 'undo', 'quit'],
    again: ['yes', 'no', review, undo],
    farewell: ['leave', review],
  };
  return (meanings[ask] ?? (['done', undo, 'quit'] as const)).flatMap((meaning) =>
    meaning ? [keyHint(meaning)] : [],
  );
}
