/** What only the browser game says. */
import type { View } from '../engine/view.js';
import type { Players } from './games.js';
import { counted } from './plural.js';

export const APP_TEXT = {
  name: 'Hangman',
  home: 'Home',
  loading: 'Loading…',
  problem: 'That did not work',
  loadFailed: 'Part of the game could not be loaded. Check the connection, then try again.',
  tryAgain: 'Try again',
  notSaved:
    'This browser is not letting the game save. You can play on, but progress and lists will be forgotten.',
  dismiss: 'OK',
  fewer: 'Fewer',
  more: 'More',
};

export const HOME_TEXT = {
  tagline: 'Guess the words before the picture is finished.',
  play: 'Play',
  words: (title: string, level: string | undefined) =>
    level ? `${title}, ${level.toLowerCase()}` : title,
  change: 'Change words',
  carryOn: (title: string) => `Carry on with ${title}`,
  games: 'More ways to play',
  daily: 'Daily',
  dailyDetail(streak: number, done: boolean): string {
    if (streak > 0) return `${done ? 'Done today. ' : ''}${counted(streak, 'day')} in a row`;
    return done ? 'Done for today' : 'One puzzle for everyone';
  },
  duelDetail: 'Two players, one device',
  spacesDetail: 'Place letters for a score',
  rooms: 'Rooms',
  roomsDetail: 'Play together, each on a device',
  evilDetail: 'A host that cheats',
  reverseDetail: 'The computer guesses',
  challenge: 'Challenge',
  challengeDetail: 'Send a word as a link',
  lists: 'Class lists',
  listsDetail: 'Your words, for the class',
  practice: 'Practice',
  practiceDetail: (words: number) =>
    words > 0 ? `${counted(words, 'word')} to win back` : 'Words you lose come here',
};

export const ROUND_TEXT = {
  howToPlay: 'How to play',
  tips: 'Tap the letters or use a keyboard. If you know the whole answer, choose Solve; a wrong answer is a miss.',
  spacesTips:
    'Tap the blanks to check, tap a letter, then choose Check. A round scores 10 for each guess left, divided by the spaces you may check.',
  close: 'Close',
  progress: (round: number, rounds: number) => `${round} of ${rounds}`,
  secretLabel: ({ setter }: Players) => `Player ${setter}, type a word or phrase`,
  peek: 'Show what I type',
  next: 'Next',
  start: 'Start',
  handOver: ({ guesser }: Players) => `Pass the game to Player ${guesser}`,
  handOverDetail: 'The secret is hidden. No peeking!',
  ready: 'I’m ready',
  tapBlanks: (allowed: number) =>
    `Tap ${allowed === 1 ? 'a blank' : `up to ${allowed} blanks`} and a letter, then Check.`,
  begin: ({ keys, missesAllowed }: View) =>
    `${keys.length > 10 ? 'Tap' : 'Type'} a letter. Fill the blanks before you miss ${counted(missesAllowed, 'time')}.`,
  needLetter: 'Tap a letter first.',
  needBlank: 'Tap a blank to check first.',
  check: (letter: string | null) => (letter ? `Check ${letter}` : 'Check'),
  clue: 'Clue',
  solve: 'Solve',
  hint: 'Hint',
  computerIs: { idle: '', thinking: 'Thinking…', missing: APP_TEXT.loadFailed },
  cancel: 'Cancel',
  keys: 'Letters',
  typeLetter: 'Type a letter',
  otherLetter: 'Any letter',
  keyName: (letter: string, state: 'unused' | 'hit' | 'miss' | 'tried') =>
    state === 'unused' ? letter : `${letter}, ${state}`,
  spaceName: (space: number, shown: string | null, ruledOut: readonly string[]) =>
    `Space ${space}, ${shown ?? 'blank'}${ruledOut.length > 0 ? `, not ${ruledOut.join(' ')}` : ''}`,
  picture: (theme: string, misses: number, allowed: number) =>
    `${theme}, drawn by ${misses} of ${allowed} misses`,
  sayIt: 'Say it',
  playAgain: 'Play again',
  nextWord: 'Next word',
  swap: 'Swap and play again',
  seeResults: 'See results',
  sendOne: 'Send one back',
  yourResult: 'Your result',
  share: 'Copy to share',
  streak: (days: number) => `${counted(days, 'day')} in a row. A new puzzle comes tomorrow.`,
  finished: 'All done!',
  missedWords: 'Words to practise',
  practise: 'Practise these',
  startAgain: 'Start again',
};

/** Hits and misses in order, with no letters, so that it spoils nothing. */
export function dailyResult(
  { turns, status, missesAllowed, missesLeft }: View,
  date: string,
): string {
  const verdict =
    status === 'won'
      ? `Solved with ${counted(missesAllowed - missesLeft, 'miss', 'misses')}`
      : 'Not solved';
  return `Hangman ${date}\n${turns.map(({ hit }) => (hit ? '🟩' : '❌')).join('')}\n${verdict}`;
}

export const SETTINGS_TEXT = {
  title: 'Settings',
  language: 'Language',
  strictAccents: 'Accented letters are separate guesses',
  misses: 'Misses allowed',
  usualMisses: "Each game's own",
  appearance: 'Appearance',
  schemes: { auto: 'Automatic', light: 'Light', dark: 'Dark' },
  done: 'Done',
};

export const STATS_TEXT = {
  title: 'Statistics',
  played: 'Played',
  won: 'Won',
  streak: 'Streak',
  bestStreak: 'Best streak',
  bestScore: 'Best score',
  bar: (misses: number) => counted(misses, 'miss', 'misses'),
  lost: 'Lost',
};

export const COPY_TEXT = {
  copied: 'Copied.',
  copyYourself: 'It is selected. Copy it with the browser’s menu or Ctrl+C.',
};
