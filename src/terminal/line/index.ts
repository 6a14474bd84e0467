/** Line mode: one answer a line, for pipes, `--plain` and screen readers. */
import { listed } from '../../i18n/intl.js';
import { lineText } from '../../i18n/text/line.js';
import type { FrontEnd, LocalPlay, Menu } from '../front-end.js';
import { isTerminal, STDIN } from '../io/descriptors.js';
import { print, warn } from '../io/output.js';
import { inputFor } from './commands.js';
import { type LineInput, openPipedInput } from './input.js';
import { newsLines, questionLines, styleFor } from './lines.js';

export const openLineInput = async (): Promise<LineInput> =>
  isTerminal(STDIN) ? (await import('./typed-input.js')).openTypedInput() : openPipedInput();

export async function openLineMode(): Promise<FrontEnd> {
  const input = await openLineInput();
  return {
    play: (game) => play(input, game),
    choose: (menu) => choose(input, menu),
    notify: warn,
    sayGoodbye: print,
    close: input.close,
  };
}

async function play(
  input: LineInput,
  { controller, options, status, review }: LocalPlay,
): ReturnType<FrontEnd['play']> {
  const style = await styleFor(options);
  const linesOf =
    controller.screen.format.secretFrom === 'head'
      ? (await import('./interview.js')).interviewLines
      : newsLines;
  for (let news = linesOf(controller.screen, style); controller.screen.ask !== 'nothing'; ) {
    const { screen } = controller;
    const standing = status && screen.ending ? [status()] : [];
    print([...news, ...standing, ...questionLines(screen, style)]);
    if (screen.ask === 'farewell') break;
    const line = await input.read(() => screen.ask === 'secret');
    if (line === undefined) return 'input-ended';
    if (line.trim().toLowerCase() === 'review' && screen.can.review && screen.board) {
      news = await review(screen.board);
    } else {
      await controller.input(inputFor(line, screen));
      news = linesOf(controller.screen, style);
    }
  }
  return 'left';
}

const MOST_KEYS_NAMED = 10;

async function choose<Value>(
  input: LineInput,
  { title, choices }: Menu<Value>,
): Promise<Value | undefined> {
  const keys = choices.map(({ key }) => key);
  const howTo =
    keys.length > MOST_KEYS_NAMED
      ? lineText.typeANumber()
      : lineText.typeOne({ keys: listed(keys, 'or') });
  const rows = choices.map(
    ({ key, name, detail }) => `  ${key}  ${name}${detail ? ` - ${detail}` : ''}`,
  );
  print([title, ...rows, howTo]);
  for (let line = await input.read(); line !== undefined; line = await input.read()) {
    const typed = line.trim().toLowerCase();
    const choice = choices.find(({ key, name, value }) =>
      [key, name.toLowerCase(), value].includes(typed),
    );
    if (choice) return choice.value;
    print([`${lineText.notAChoice()} ${howTo}`]);
  }
  return undefined;
}
