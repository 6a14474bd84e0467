/** Picking the spaces for a letter, by number or with the arrows and Space. */
import type { Cell } from '../../engine/view.js';
import type { KeyPress } from '../io/keys.js';

export interface Picker {
  readonly cursor: number;
  readonly picked: readonly number[];
  /** The start of a number that another digit could still change. */
  readonly digits: string;
  /** After a digit, Space separates numbers. Otherwise it picks the space at the cursor. */
  readonly lastInput: 'none' | 'digit' | 'arrow';
}

export const pickerAt = (cursor: number): Picker => ({
  cursor,
  picked: [],
  digits: '',
  lastInput: 'none',
});

export function pick(picker: Picker, key: KeyPress, board: readonly Cell[]): Picker {
  const { length } = board;
  if (key.name === 'left' || key.name === 'right') {
    const blanks = board.flatMap(({ kind }, space) => (kind === 'blank' ? [space] : []));
    const next =
      key.name === 'left'
        ? (blanks.findLast((space) => space < picker.cursor) ?? blanks.at(-1))
        : (blanks.find((space) => space > picker.cursor) ?? blanks[0]);
    const cursor = next ?? picker.cursor;
    return { ...endNumber(picker), cursor, lastInput: 'arrow' };
  }
  if (key.name === 'backspace') {
    return picker.digits === ''
      ? { ...picker, picked: picker.picked.slice(0, -1) }
      : { ...picker, digits: '' };
  }
  if (key.name === 'up' || key.name === 'down') return toggle(endNumber(picker));
  if (key.name !== 'text') return picker;
  return [...key.text].reduce((current, character) => type(current, character, length), picker);
}

function type(picker: Picker, character: string, length: number): Picker {
  if (/\d/.test(character)) {
    const digits = picker.digits + character;
    const cursor = Number(digits) < length ? Number(digits) : picker.cursor;
    const next: Picker = { ...picker, cursor, digits, lastInput: 'digit' };
    const couldGrow = Number(digits) > 0 && Number(digits) * 10 < length;
    return couldGrow ? next : endNumber(next);
  }
  return character === ' ' && picker.lastInput !== 'digit' ? toggle(picker) : endNumber(picker);
}

function toggle(picker: Picker): Picker {
  const others = picker.picked.filter((space) => space !== picker.cursor);
  return {
    ...picker,
    picked: others.length < picker.picked.length ? others : [...others, picker.cursor],
  };
}

const endNumber = (picker: Picker): Picker =>
  picker.digits === ''
    ? picker
    : { ...picker, digits: '', picked: [...new Set([...picker.picked, Number(picker.digits)])] };

export const pickedSpaces = (picker: Picker): readonly number[] => endNumber(picker).picked;

/** Someone who moved to a space and pressed Enter means that space. */
export function spacesToCheck(picker: Picker): readonly number[] {
  const picked = pickedSpaces(picker);
  return picked.length === 0 && picker.lastInput === 'arrow' ? [picker.cursor] : picked;
}
