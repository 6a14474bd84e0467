import { listed } from '../../i18n/intl.js';
import { commandText } from '../../i18n/text/command.js';
import { helpText } from '../../i18n/text/help.js';
import { optionText } from '../../i18n/text/option.js';
import { wrap } from '../draw/width.js';
import { COMMANDS, type Command, type CommandName, FOR_EVERY_COMMAND, MENU } from './commands.js';
import { OPTIONS, type Option, type OptionName, SHORT_OPTIONS } from './options.js';

const WIDTH = 80;

/** Each term with its meaning beside it, wrapped. */
function table(rows: readonly (readonly [term: string, meaning: string])[]): string[] {
  const indent = Math.max(...rows.map(([term]) => term.length)) + 4;
  return rows.flatMap(([term, meaning]) =>
    wrap(meaning, WIDTH - indent).map(
      (line, index) => (index === 0 ? `  ${term}` : '').padEnd(indent) + line,
    ),
  );
}

function optionRow(name: OptionName): [string, string] {
  const { placeholder, choices }: Option = OPTIONS[name];
  const short = Object.keys(SHORT_OPTIONS).find((letter) => SHORT_OPTIONS[letter] === name);
  const meaning = optionText[name]();
  return [
    [short && `-${short},`, `--${name}`, placeholder].filter(Boolean).join(' '),
    // Forty codes would fill the page, so `languages` lists them.
    choices && placeholder !== 'CODE'
      ? helpText.choices({ meaning, choices: listed(choices, 'or') })
      : meaning,
  ];
}

const formOf = (name: CommandName): string => [name, ...COMMANDS[name].args].join(' ');

const examplesOf = (name: CommandName): string[] =>
  COMMANDS[name].examples.map((example) => `  hangman ${name} ${example}`);

export function helpFor(name: CommandName | undefined): string[] {
  if (!name) return overview();
  return [
    commandText[name](),
    '',
    helpText.usage({ form: `hangman ${formOf(name)} [options]` }),
    '',
    helpText.options(),
    ...table([...COMMANDS[name].options, ...FOR_EVERY_COMMAND].map(optionRow)),
    '',
    helpText.examples(),
    ...examplesOf(name),
  ];
}

function overview(): string[] {
  const commands = Object.entries<Command>(COMMANDS) as [CommandName, Command][];
  const rows = (areGames: boolean) =>
    commands
      .filter(([, { isGame = false }]) => isGame === areGames)
      .map(([name]) => [formOf(name), commandText[name]()] as const);
  return [
    helpText.about(),
    '',
    helpText.usage({ form: 'hangman [command] [options]' }),
    '',
    ...wrap(helpText.menu(), WIDTH),
    '',
    helpText.games(),
    ...table(rows(true)),
    '',
    helpText.commands(),
    ...table(rows(false)),
    '',
    helpText.options(),
    ...table([...MENU.options, ...FOR_EVERY_COMMAND, 'version' as const].map(optionRow)),
    '',
    helpText.examples(),
    ...(['solo', 'hint', 'link'] as const).flatMap(examplesOf),
  ];
}
