/** The command's help, and what it says about wrong usage and unusable files. */
import { listed } from './plural.js';

export const HELP = `Hangman: three word games for the terminal.

Usage: hangman [game] [options]

With no game, a menu opens.

Games:
  duel              One player sets a secret word or phrase for another
  solo              Guess a random phrase, with eight misses
  spaces            Hangman 2.0: guess a letter and where it is, for a score

Options:
  --misses N        Allow N misses, from 1 to 99
  --words FILE      Deal from your own list, one secret a line (solo, spaces)
  --lang CODE       Whose letter rules apply: {languages}
  --seed N          Deal the same secrets every time
  --testing-mode    Show the secret at the start of each round (solo, spaces)
  --theme NAME      The picture: {themes}
  --plain           Play line by line, as in a pipe
  --screen-reader   Play line by line, with the board in words and no picture
  -h, --help        Show this help
  -v, --version     Show the version

Examples:
  hangman solo --theme snowman
  hangman solo --words spelling.txt --misses 10
  hangman duel --lang es
  printf 'e\\nt\\nquit\\n' | hangman solo --seed 7
`;

export const USAGE_TEXT = {
  seeHelp: 'Run "hangman --help" to see the commands and options.',
  unknownCommand: (name: string, known: readonly string[]) =>
    `There is no command "${name}". Try ${listed(known, 'or')}.`,
  unknownOption: (option: string) => `There is no option ${option}.`,
  extraArgument: (argument: string) => `"${argument}" was not expected here.`,
  needsValue: (option: string) => `--${option} needs a value.`,
  takesNoValue: (option: string) => `--${option} takes no value.`,
  notFor: (option: string, command: string) => `--${option} does not apply to ${command}.`,
  badNumber: (option: string, value: string, min: number, max: number) =>
    `--${option} must be a whole number from ${min} to ${max}, not "${value}".`,
  badChoice: (option: string, value: string, choices: readonly string[]) =>
    `--${option} must be ${listed(choices, 'or')}, not "${value}".`,
};

const FILE_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'you do not have permission to read it',
};

export const FILE_TEXT = {
  unusable: (path: string, cause: string) => `Can't use ${path}: ${cause}.`,
  systemError: (code: string) => FILE_ERRORS[code] ?? `reading it failed (${code})`,
  standardInput: 'the standard input',
  notText: 'it is not UTF-8 text',
  noWords: 'it holds no words',
  skipped: (path: string, lines: readonly number[]) =>
    `Skipped lines of ${path} that can't be played: ${lines.join(', ')}.`,
};
