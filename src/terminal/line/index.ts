/** Line mode: one answer a line, for pipes, `--plain` and screen readers. */

import { DEFAULT_THEME, type Theme } from '../../match/themes.js';
import { listed } from '../../messages/plural.js';
import { MENU_TEXT } from '../../messages/terminal.js';
import type { Reverse, ReverseAction } from '../../play/computer/reverse.js';
import type { Scene } from '../../play/scene.js';
import type { Action } from '../../play/sitting.js';
import type { Options } from '../cli/options.js';
import type { FrontEnd, Menu } from '../front-end.js';
import { isTerminal, STDIN, STDOUT } from '../io/descriptors.js';
import { print, warn } from '../io/output.js';
import { type LineInput, openPipedInput } from './input.js';
import { linesFor } from './lines.js';

export const openLineInput = async (): Promise<LineInput> =>
  isTerminal(STDIN) ? (await import('./typed-input.js')).openTypedInput() : openPipedInput();

let onTerminal: boolean | undefined;

/** A script gets a drawing only by asking for one, and a screen reader never does. */
export function lineTheme({ theme, 'screen-reader': spoken }: Options): Theme | undefined {
  onTerminal ??= isTerminal(STDOUT);
  return spoken ? undefined : (theme ?? (onTerminal ? DEFAULT_THEME : undefined));
}

export async function openLineMode(): Promise<FrontEnd> {
  const typed = isTerminal(STDIN);
  const input = await openLineInput();

  async function ask(scene: Scene, options: Options): Promise<Action | undefined> {
    const spoken = options['screen-reader'] === true;
    print(linesFor(scene, { spoken, typed, theme: lineTheme(options) }));
    if (scene.ask === 'farewell') return { kind: 'quit' };
    const line = await input.read(() => scene.ask === 'secret');
    return line === undefined ? undefined : actionFor(line, scene);
  }

  async function askReverse(state: Reverse, options: Options): Promise<ReverseAction | undefined> {
    const { reverseLines, reverseActionFor } = await import('./reverse.js');
    print(reverseLines(state, lineTheme(options), options['screen-reader'] === true));
    const line = await input.read();
    return line === undefined ? undefined : reverseActionFor(line, state);
  }

  return {
    ask,
    askReverse,
    choose: (menu) => choose(input, menu),
    show: async (lines) => print(lines),
    notify: warn,
    sayGoodbye: (message) => print([message]),
    close: input.close,
  };
}

export function actionFor(line: string, { ask }: Scene): Action {
  const command = line.trim().toLowerCase();
  // Any word can be a secret or a solution, even `quit`.
  if (command === 'quit' && ask !== 'secret' && ask !== 'solution') return { kind: 'quit' };
  if (ask === 'again' && command === 'review') return { kind: command };
  if (ask === 'letter' || ask === 'waiting') {
    if (command === 'hint' || command === '?') return { kind: 'hint' };
    if (command === 'help' || command === 'clue' || command === 'solve') return { kind: command };
    if (/^solve\s/.test(command)) return { kind: 'solve', text: line.trim().slice('solve'.length) };
  }
  return { kind: 'answer', text: line };
}

async function choose<Value>(
  input: LineInput,
  { title, choices }: Menu<Value>,
): Promise<Value | undefined> {
  const keys = choices.map(({ key }) => key);
  const howTo = MENU_TEXT.typeOne(keys.length > 8 ? MENU_TEXT.aNumber : listed(keys, 'or'));
  const rows = choices.map(
    ({ key, name, detail }) => `  ${key}  ${name}${detail ? ` - ${detail}` : ''}`,
  );
  print([title, ...rows, howTo]);
  for (let line = await input.read(); line !== undefined; line = await input.read()) {
    const typed = line.trim().toLowerCase();
    const choice = choices.find(({ key, name }) => typed === key || typed === name.toLowerCase());
    if (choice) return choice.value;
    print([`${MENU_TEXT.notAChoice} ${howTo}`]);
  }
  return undefined;
}
