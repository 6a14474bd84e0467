/** What only line mode, the full screen and the menu say. */
import { missedGuesses, type Players } from './games.js';
import { counted } from './plural.js';

export const LINE_TEXT = {
  welcomeGuesser: ({ guesser }: Players, misses: number) =>
    `Welcome Player ${guesser}. Below is your mystery phrase. You are allowed ${missedGuesses(misses)} before you lose. Enter a letter.`,
  phrase: 'Phrase',
  word: 'Word',
  commands:
    'Press Enter after each answer. In place of a letter you can type solve, clue, hint, help or quit.',
  masked: 'Your typing is hidden. Press Tab to peek, and Enter when you are done.',
  separateSpaces: 'Put a blank or a comma between them.',
  emptyCancels: 'An empty line cancels.',
  orReview: 'Or type review.',
  yesOrNo: '(y/n)',
};

export const SCREEN_TEXT = {
  name: 'HANGMAN',
  guesser: ({ guesser }: Players) => `Player ${guesser} guesses`,
  won: (won: number, played: number) => `Won ${won} of ${played}`,
  worth: (score: number) => `Worth ${score} points`,
  lookAway: ({ guesser }: Players) => `Player ${guesser}, look away!`,
  missesAdvice: (usual: number, max: number) =>
    `Type a number from 1 to ${max}. ${usual} is a fair game.`,
  pressKey: (what: string) => `Press a ${what} to guess it.`,
  orSolve: 'Know the whole answer? Press ! first.',
  tooMany: 'Too many spaces. Backspace takes one back.',
  placing: (letter: string) =>
    `Where is ${letter}? Type a space's number, or use the arrows and Space.`,
  picked: (letter: string, spaces: readonly number[], allowed: number) =>
    `${letter} at ${spaces.join(' ') || '...'} (up to ${counted(allowed, 'space')})`,
  notAt: (space: number, letters: string) => `Not at ${space}: ${letters}`,
  marks: (hit: string, miss: string) =>
    `Under the alphabet, ${hit} is a hit and ${miss} is a miss.`,
  triedMark: (mark: string) => `${mark} has missed, but may be at another space.`,
  spaceRow: 'space',
  ruledOutRow: 'not',
  confirmQuit: 'Press Esc again to quit, or carry on.',
};

/** A key and what it does, for the foot of the screen. */
export const KEY_HINTS = {
  solve: ['!', 'solve'],
  clue: ['Tab', 'clue'],
  hint: ['?', 'hint'],
  review: ['R', 'review'],
  more: ['Any key', 'for more'],
  help: ['/', 'help'],
  quit: ['Esc', 'quit'],
  back: ['Esc', 'back'],
  done: ['Enter', 'done'],
  check: ['Enter', 'check'],
  choose: ['Enter', 'choose'],
  leave: ['Enter', 'leave'],
  move: ['Arrows', 'move'],
  undo: ['Bksp', 'undo'],
  peek: ['Tab', 'peek'],
  hide: ['Tab', 'hide'],
  yes: ['Y', 'yes'],
  no: ['N', 'no'],
  carryOn: ['Any key', 'to carry on'],
  close: ['Any key', 'to go back to the game'],
} as const;

export const THEME_NAMES = {
  gallows: 'Gallows',
  snowman: 'Snowman',
  rocket: 'Rocket',
  flower: 'Flower',
};

/** Without these, a flower in bloom looks like a prize. */
export const THEME_GOALS = {
  gallows: '',
  snowman: 'Win before he is built',
  rocket: 'Win before lift-off',
  flower: 'Win before it blooms',
};

export const MENU_TEXT = {
  whichGame: 'Which game would you like to play?',
  whichTheme: 'Which picture should the misses draw?',
  whichPack: 'Which words would you like?',
  whichLevel: 'How hard should the words be?',
  theme: 'Picture',
  words: 'Words',
  usualWords: "Each game's own",
  level: 'Level',
  anyLevel: 'Any',
  quit: 'Quit',
  typeOne: (keys: string) => `Type ${keys}, then press Enter.`,
  aNumber: 'a number',
  notAChoice: 'That is not one of the choices.',
};
