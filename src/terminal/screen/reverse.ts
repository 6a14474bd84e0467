/** `reverse` in the full screen. */
import { capital } from '../../languages/letters.js';
import type { Theme } from '../../match/themes.js';
import { REVERSE_TEXT } from '../../messages/computer.js';
import { KEY_HINTS, SCREEN_TEXT } from '../../messages/terminal.js';
import {
  type Reverse,
  type ReverseAction,
  reverseQuestion,
  reverseView,
} from '../../play/computer/reverse.js';
import { wholeNumbers } from '../../present/numbers.js';
import { numberedBoard } from '../draw/numbered-board.js';
import { EMPTY_FIELD, edit, type Field } from '../io/field.js';
import type { KeyPress } from '../io/keys.js';
import { alphabetLines } from './alphabet.js';
import { fieldLine } from './dialogue.js';
import type { Display } from './display.js';
import { countLine, drawingPanel, titleLine } from './status.js';
import {
  centreBlock,
  hintLine,
  type KeyHint,
  padRows,
  paint,
  type Size,
  wrapCentred,
} from './style.js';

const { done, yes, no, quit, undo } = KEY_HINTS;

const HINTS: Readonly<Record<Reverse['ask'], readonly KeyHint[]>> = {
  shape: [done, quit],
  places: [no, done, undo, quit],
  word: [done, undo, quit],
  again: [yes, no, undo],
  nothing: [],
};

/** The richest of these layouts that fits. A board that is still too tall is cut at its end. */
function reverseFrame(
  state: Reverse,
  field: Field,
  theme: Theme,
  { columns, rows }: Size,
): string[] {
  const { ask, guess, lang, message } = state;
  const view = reverseView(state);
  const typed = ask === 'places' ? wholeNumbers(field.text) : [];
  const blankAt = (place: number): string => (typed.includes(place) ? capital(guess, lang) : '_');
  const board = view ? centreBlock(numberedBoard(view, columns, blankAt), columns) : [];
  const count = view ? [countLine(view, columns)] : [];
  const said = wrapCentred(message, columns);
  const question = paint('strong', reverseQuestion(state));
  const prompt = [
    ...wrapCentred(ask === 'places' ? `${question} ${REVERSE_TEXT.typePlaces}` : question, columns),
    ...(ask === 'again' ? [] : [fieldLine(field, false, columns)]),
    hintLine(HINTS[ask], columns),
  ];
  const title = titleLine([REVERSE_TEXT.title], columns);
  const drawing = view ? drawingPanel(view, theme, [], columns) : [];
  const alphabet = view ? alphabetLines(view, columns) : [];
  const steady = padRows(said, Math.max(2, said.length));
  const layouts = [
    [title, '', ...drawing, '', ...board, '', ...alphabet, '', ...steady, ...prompt],
    [...drawing, ...board, ...alphabet, ...steady, ...prompt],
    [...count, ...board, ...alphabet, ...said, ...prompt],
    [...count, ...board, ...said, ...prompt],
  ];
  const room = Math.max(0, rows - prompt.length);
  return (
    layouts.find((lines) => lines.length <= rows) ??
    [...[...said, ...board].slice(0, room), ...prompt].slice(-rows)
  );
}

function press({ ask }: Reverse, field: Field, key: KeyPress): ReverseAction | Field {
  const pressed = key.name === 'text' && field.text === '' ? key.text : '';
  if (key.name === 'backspace' && field.text === '') return { kind: 'undo' };
  if (ask === 'again') return pressed ? { kind: 'answer', text: pressed } : field;
  if (ask === 'places' && /^[yn]$/i.test(pressed)) return { kind: 'answer', text: pressed };
  // An Enter out of habit, after N, answers nothing.
  if (key.name === 'enter' && field.text !== '') return { kind: 'answer', text: field.text };
  const isStray = ask === 'places' && key.name === 'text' && !/^[\d\s,]+$/.test(key.text);
  return isStray ? field : edit(field, key);
}

export async function askReverse(
  display: Display,
  state: Reverse,
  theme: Theme,
): Promise<ReverseAction | undefined> {
  for (let field = EMPTY_FIELD, isLeaving = false; ; ) {
    const shown = isLeaving
      ? { ...state, message: paint('warning', SCREEN_TEXT.confirmQuit) }
      : state;
    const key = await display.showUntilKey((size) => reverseFrame(shown, field, theme, size));
    if (key.name === 'end') return undefined;
    if (key.name === 'redraw') continue;
    if (key.name === 'escape' && (isLeaving || state.ask !== 'places')) return { kind: 'quit' };
    isLeaving = key.name === 'escape';
    const outcome = press(state, field, key);
    if ('kind' in outcome) return outcome;
    field = outcome;
  }
}
