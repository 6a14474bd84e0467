/** What each key does in the full screen. Letters are all guesses, so commands use other keys. */
import type { Input } from '../../present/inputs.js';
import type { Screen } from '../../present/screen.js';
import { EMPTY_FIELD, edit, type Field } from '../io/field.js';
import type { KeyPress } from '../io/keys.js';
import { asReply, narrowed } from '../io/typed.js';
import { type Picker, pick, pickerAt, spacesToCheck } from './picker.js';

/** What has been typed or picked on the screen, and not entered yet. */
export interface Pending {
  readonly field: Field;
  readonly picker: Picker;
  readonly overlay: 'help' | 'quit' | null;
}

export function nothingPending({ board }: Screen): Pending {
  const firstBlank = board?.board.findIndex((cell) => cell.kind === 'blank') ?? 0;
  return { field: EMPTY_FIELD, picker: pickerAt(Math.max(0, firstBlank)), overlay: null };
}

const isNumbers = (text: string): boolean => /^[\d\s,]+$/.test(text);

export function press(
  screen: Screen,
  before: Pending,
  key: KeyPress,
): Pending | Input | { kind: 'review' } {
  if (key.name === 'redraw') return before;
  const pending = { ...before, overlay: null };
  if (before.overlay === 'help') return pending;
  if (key.name === 'escape') return backOut(screen, before);

  const { ask, can } = screen;
  const text = key.name === 'text' ? narrowed(key.text) : '';
  const command = key.name === 'text' ? { ...key, text } : key;
  const isEmpty = pending.field.text === '';
  if (can.review && /^r$/i.test(text)) return { kind: 'review' };
  if (can.back && key.name === 'backspace' && isEmpty && ask !== 'spaces' && ask !== 'solution')
    return { kind: 'back' };

  switch (ask) {
    case 'letter':
      return guessing(pending, command);
    case 'spaces':
      return placing(screen, pending, command);
    case 'again':
      // Not Enter, which someone who follows each letter with it would press before reading.
      return text ? { kind: 'answer', text: asReply(text) } : pending;
    case 'waiting':
      return key.name === 'tab' ? { kind: 'clue' } : pending;
    case 'farewell':
      return key.name === 'enter' ? { kind: 'quit' } : pending;
    case 'places': {
      const reply = asReply(text);
      if (isEmpty && /^[yn]$/i.test(reply)) return { kind: 'answer', text: reply };
      return text && !isNumbers(text) ? pending : typing(screen, pending, command);
    }
    default:
      return typing(screen, pending, key);
  }
}

function typing({ format }: Screen, pending: Pending, key: KeyPress): Pending | Input {
  if (key.name !== 'enter') return { ...pending, field: edit(pending.field, key) };
  const { text } = pending.field;
  // An Enter out of habit, after N, answers nothing.
  return text === '' && format.secretFrom === 'head' ? pending : { kind: 'answer', text };
}

function backOut({ ask }: Screen, pending: Pending): Pending | Input {
  if (ask === 'solution' || ask === 'spaces') return { kind: 'cancel' };
  const losesARound = !['again', 'farewell', 'shape'].includes(ask) && pending.overlay !== 'quit';
  return losesARound ? { ...pending, overlay: 'quit' } : { kind: 'quit' };
}

function guessing(pending: Pending, key: KeyPress): Pending | Input {
  if (key.name === 'tab') return { kind: 'clue' };
  if (key.name !== 'text' || key.text === ' ') return pending;
  if (key.text === '!') return { kind: 'solve' };
  if (key.text === '?') return { kind: 'hint' };
  if (key.text === '/') return { ...pending, overlay: 'help' };
  return { kind: 'key', text: key.text };
}

function placing({ board }: Screen, pending: Pending, key: KeyPress): Pending | Input {
  const { picker } = pending;
  if (key.name === 'enter') {
    const numbers = spacesToCheck(picker);
    // An Enter out of habit, straight after the letter, should not throw the letter away.
    return numbers.length === 0 ? pending : { kind: 'pick', numbers };
  }
  if (key.name === 'text' && !isNumbers(key.text)) return guessing(pending, key);
  return { ...pending, picker: pick(picker, key, board?.board ?? []) };
}
