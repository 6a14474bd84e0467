/** `reverse` in line mode. */

import type { Theme } from '../../match/themes.js';
import { REVERSE_TEXT } from '../../messages/computer.js';
import { speakBoard } from '../../messages/spoken.js';
import { LINE_TEXT } from '../../messages/terminal.js';
import { missedLine } from '../../play/board.js';
import { faultsIn } from '../../play/computer/mismatches.js';
import {
  type Reverse,
  type ReverseAction,
  reverseQuestion,
  reverseView,
} from '../../play/computer/reverse.js';
import { drawView } from '../draw/drawings.js';
import { numberedBoard } from '../draw/numbered-board.js';
import { isTerminal, STDOUT } from '../io/descriptors.js';
import { countLine } from './boards.js';

const WIDTH = 79;

export function reverseLines(state: Reverse, theme: Theme | undefined, spoken: boolean): string[] {
  const { ask, message } = state;
  const howTo =
    ask === 'places' ? REVERSE_TEXT.howToAnswer : ask === 'again' ? LINE_TEXT.yesOrNo : '';
  const lines = [message, `${reverseQuestion(state)} ${howTo}`];
  const view = reverseView(state);
  if (view) {
    const hasMissed = state.answers.at(-1)?.places.length === 0 && ask !== 'again';
    const width = isTerminal(STDOUT) ? Math.min(WIDTH, process.stdout.columns || WIDTH) : WIDTH;
    lines.unshift(
      ...(theme && hasMissed ? drawView(theme, view) : []),
      ...(spoken ? [speakBoard(view)] : numberedBoard(view, width)),
      countLine(view),
      missedLine(view),
    );
  }
  return lines.map((line) => line.trimEnd()).filter(Boolean);
}

export function reverseActionFor(line: string, state: Reverse): ReverseAction {
  const command = line.trim().toLowerCase();
  const isCommand = command === 'quit' || command === 'undo';
  // The player's word may be any word that agrees with their answers.
  return isCommand && !(state.ask === 'word' && faultsIn(command, state) === '')
    ? { kind: command }
    : { kind: 'answer', text: line };
}
