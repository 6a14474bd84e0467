/** What each key does in the full screen. Letters are all guesses, so commands use other keys. */
import type { Scene } from '../../play/scene.js';
import type { Action } from '../../play/sitting.js';
import { EMPTY_FIELD, edit, type Field } from '../io/field.js';
import type { KeyPress } from '../io/keys.js';
import { type Picker, pick, pickerAt, spacesToCheck } from './picker.js';

/** What the player has done on the screen since the last action. */
export interface Controls {
  readonly field: Field;
  readonly picker: Picker;
  readonly overlay: 'help' | 'quit' | null;
}

export function controlsFor({ view }: Scene): Controls {
  const firstBlank = view?.board.findIndex((cell) => cell.kind === 'blank') ?? 0;
  return { field: EMPTY_FIELD, picker: pickerAt(Math.max(0, firstBlank)), overlay: null };
}

export function press(scene: Scene, before: Controls, key: KeyPress): Controls | Action {
  if (key.name === 'redraw') return before;
  const controls = { ...before, overlay: null };
  if (before.overlay === 'help') return controls;
  if (key.name === 'escape') return backOut(scene, before);

  const isBetweenRounds = scene.ask === 'again' || scene.ask === 'farewell';
  if (isBetweenRounds && key.name === 'text' && /^r$/i.test(key.text)) return { kind: 'review' };

  switch (scene.ask) {
    case 'letter':
      return guessing(controls, key);
    case 'spaces':
      return placing(scene, controls, key);
    case 'again':
      // Not Enter, which someone who follows each letter with it would press before reading.
      return key.name === 'text' ? { kind: 'answer', text: key.text } : controls;
    case 'waiting':
      return key.name === 'tab' ? { kind: 'clue' } : controls;
    case 'farewell':
      return key.name === 'enter' ? { kind: 'quit' } : controls;
    default:
      return key.name === 'enter'
        ? { kind: 'answer', text: controls.field.text }
        : { ...controls, field: edit(controls.field, key) };
  }
}

function backOut({ ask }: Scene, controls: Controls): Controls | Action {
  if (ask === 'solution' || ask === 'spaces') return { kind: 'cancel' };
  const losesARound = ask !== 'again' && ask !== 'farewell' && controls.overlay !== 'quit';
  return losesARound ? { ...controls, overlay: 'quit' } : { kind: 'quit' };
}

function guessing(controls: Controls, key: KeyPress): Controls | Action {
  if (key.name === 'tab') return { kind: 'clue' };
  if (key.name !== 'text' || key.text === ' ') return controls;
  if (key.text === '!') return { kind: 'solve' };
  if (key.text === '?') return { kind: 'hint' };
  if (key.text === '/') return { ...controls, overlay: 'help' };
  return { kind: 'key', text: key.text };
}

function placing({ view }: Scene, controls: Controls, key: KeyPress): Controls | Action {
  const { picker } = controls;
  if (key.name === 'enter') {
    const spaces = spacesToCheck(picker);
    // An Enter out of habit, straight after the letter, should not throw the letter away.
    return spaces.length === 0 ? controls : { kind: 'answer', text: spaces.join(' ') };
  }
  if (key.name === 'text' && !/^[\d\s,]+$/.test(key.text)) return guessing(controls, key);
  return { ...controls, picker: pick(picker, key, view?.board.length ?? 1) };
}
