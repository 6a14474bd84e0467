/** The command's help, and what it says about wrong usage and unusable files. */
import { listed } from './plural.js';

export const HELP = `Hangman: three word games for the terminal.

Usage: hangman [command] [options]

With no command, a menu opens.

Games:
  duel              One player sets a secret word or phrase for another
  solo              Guess a random phrase, with eight misses
  spaces            Hangman 2.0: guess a letter and where it is, for a score
  evil              Guess the word of a host that keeps changing it
  reverse           Think of a word, and the computer guesses it

Other commands:
  hint PATTERN      The best letters for e_e__a__. Takes --missed LETTERS
  rate FILE         Rank a list by difficulty. Takes --dictionary FILE
  words check FILE  Show how a word list is read
  packs [ID]        List the packs of words, or print one
  stats             Show your results
  serve             Play in a browser. Takes --host, --port, --classroom,
                    --redis URL and --behind-proxy
  join LINK         Play in a room. Takes --name NICKNAME
  link [SECRET]     Make a challenge link. Takes --base ADDRESS and --clue TEXT

Choosing the words (solo, spaces):
  --words FILE      Deal from your own list: text, CSV, xlsx or KVTML
  --pack ID         Deal from a pack
  --level LEVEL     Narrow the pack to easy, medium or hard
  --practice        Deal the words that you lost, until you win them
  --seed N          Deal the same secrets every time
  --testing-mode    Show the secret at the start of each round

Options:
  --misses N        Allow N misses, from 1 to 99
  --lang CODE       The words' language: {languages}
  --strict-accents  Make accented letters separate guesses
  --theme NAME      The picture: {themes}
  --plain           Play line by line, as in a pipe
  --screen-reader   Play line by line, with the board in words and no picture
  --json            Print JSON (hint, rate, words check, packs, stats)
  -h, --help        Show this help
  -v, --version     Show the version

Examples:
  hangman solo --pack animals --level easy --theme snowman
  hangman solo --words spelling.xlsx --misses 10
  hangman spaces --lang es
  hangman hint e_e__a__ --missed ios
  hangman serve --classroom
  hangman link zebra --clue Stripes --base https://example.org/hangman/
  printf 'e\\nt\\nquit\\n' | hangman solo --seed 7
`;

export const USAGE_TEXT = {
  seeHelp: 'Run "hangman --help" to see the commands and options.',
  unknownCommand: (name: string, known: readonly string[]) =>
    `There is no command "${name}". Try ${listed(known, 'or')}.`,
  unknownOption: (option: string) => `There is no option ${option}.`,
  extraArgument: (argument: string) => `"${argument}" was not expected here.`,
  expected: (form: string) => `The command is "${form}".`,
  clash: (first: string, second: string) => `--${first} and --${second} can't be used together.`,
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
};
