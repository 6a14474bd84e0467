/** Chooses the command, and refuses whatever it would otherwise ignore. */
import { readFileSync } from 'node:fs';
import { usageText } from '../../i18n/text/usage.js';
import { Failure, WRONG_USAGE, wrongUsage } from '../io/failure.js';
import { print } from '../io/output.js';
import { packageFile } from '../package-root.js';
import { readOptions, splitCommandLine } from './command-line.js';
import { COMMANDS, type Command, type CommandName, FOR_EVERY_COMMAND, MENU } from './commands.js';
import { LAYOUT_OPTIONS, type Options } from './options.js';

const commandNamed = (word = ''): CommandName | undefined =>
  (Object.keys(COMMANDS) as CommandName[]).find((name) => name === word.toLowerCase());

export async function runCommand(commandLine: string[]): Promise<void> {
  const { words, given } = splitCommandLine(commandLine);
  try {
    await run(words, await readOptions(given));
  } catch (error) {
    if (error instanceof Failure && error.status === WRONG_USAGE)
      error.advice = usageText.seeHelp({
        command: `hangman ${commandNamed(words[0]) ?? ''}`.trim(),
      });
    throw error;
  }
}

async function run([word, ...args]: readonly string[], options: Options): Promise<void> {
  const name = commandNamed(word === 'help' ? args[0] : word);
  if (options.help || word === 'help') return print((await import('./help.js')).helpFor(name));
  if (options.version) return print([version()]);
  if (word !== undefined && !name)
    throw wrongUsage(
      (await import('./suggestions.js')).unknownCommand(word, Object.keys(COMMANDS)),
    );

  const command: Command = name ? COMMANDS[name] : MENU;
  const argument = command.joinsArgs ? undefined : args[command.args.length];
  if (argument !== undefined) throw wrongUsage(usageText.extraArgument({ argument }));
  const taken: readonly string[] = [...command.options, ...FOR_EVERY_COMMAND];
  const option = Object.keys(options).find((each) => !taken.includes(each));
  if (option)
    throw wrongUsage(
      name ? usageText.notFor({ option, command: name }) : usageText.notForMenu({ option }),
    );
  const layout = LAYOUT_OPTIONS.find((each) => each in options);
  const list = taken.includes('words') ? 'words' : 'dictionary';
  if (layout && !options[list] && !command.args.includes('FILE'))
    throw wrongUsage(usageText.needsList({ option: layout, list }));
  if (command.run) await command.run(options, args);
  else (await import('./completions.js')).printCompletions(args[0]);
}

const version = (): string => JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version;
