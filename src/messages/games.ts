/** What every front end says during a game. Scripts rely on the lines that docs/commands.md quotes. */
import type { Game, Rules } from '../engine/rules.js';
import type { View } from '../engine/view.js';
import { counted } from './plural.js';

export interface Players {
  readonly setter: 1 | 2;
  readonly guesser: 1 | 2;
}

interface GameText {
  readonly title: string;
  readonly summary: string;
  readonly instructions: string;
  /** The label of the count. */
  readonly count: string;
  readonly won: string;
  readonly lost: string;
  readonly again: string;
  /** The instructions in brief. */
  welcome(view: View, players: Players): string;
  left(misses: number): string;
  reveal(secret: string): string;
}

export const missedGuesses = (misses: number): string =>
  counted(misses, 'missed guess', 'missed guesses');

const SOLO: GameText = {
  title: 'Solo',
  summary: 'One player: guess a hidden phrase',
  instructions:
    'Guess one letter or digit at a time to fill the blanks. One that is not there is a miss. Fill them all before your misses run out.',
  count: 'Misses left',
  won: 'You win!',
  lost: 'You lose.',
  again: 'Play again?',
  welcome: (view) => `Fill the blanks before you miss ${counted(view.missesAllowed, 'time')}.`,
  left: (misses) => `${counted(misses, 'miss', 'misses')} left.`,
  reveal: (secret) => `The phrase was: ${secret}`,
};

export const GAME_TEXT: Readonly<Record<Game, GameText>> = {
  duel: {
    title: 'Duel',
    summary: 'Two players: set a secret for a friend',
    instructions:
      'Guess one letter at a time to fill the blanks. A letter that is not there is a miss. Fill them all before your misses run out.',
    count: 'Misses left',
    won: 'Well done. You win the game!',
    lost: 'Sorry, you lose.',
    again: 'Swap roles and play again?',
    welcome: (view, { guesser }) =>
      `Player ${guesser}, fill the blanks before you miss ${counted(view.missesAllowed, 'time')}.`,
    left: (misses) => `You have ${missedGuesses(misses)} left.`,
    reveal: (secret) => `The phrase was: ${secret}`,
  },
  solo: SOLO,
  evil: {
    ...SOLO,
    title: 'Evil',
    summary: 'A cheat: the host keeps changing its word',
    instructions:
      'This host cheats: it keeps changing its word to dodge your guesses, but it never goes back on an answer. Guess one letter at a time, and corner it before your misses run out.',
    welcome: () => 'I keep changing my word, but I never go back on an answer.',
  },
  spaces: {
    title: 'Spaces',
    summary: 'Hangman 2.0: guess where letters go',
    instructions:
      'Guess a letter and the spaces where you think it is, counting from 0. If it is at none of them you lose a guess, even if it is somewhere else.',
    count: 'Guesses remaining',
    won: 'You win!',
    lost: 'You lose.',
    again: 'Play again?',
    welcome: () => 'Guess letters and where they go. More spaces is easier; fewer scores more.',
    left: (misses) => `${counted(misses, 'guess', 'guesses')} left.`,
    reveal: (secret) => `The word was: ${secret}`,
  },
};

export const guessable = ({ hidesDigits }: Pick<Rules, 'hidesDigits'>): string =>
  hidesDigits ? 'letter or digit' : 'letter';

export const PLAY_TEXT = {
  askSecret: ({ setter }: Players) =>
    `Welcome to Hangman. Player ${setter}, enter the mystery word or phrase.`,
  askMisses: ({ guesser }: Players) => `How many missed guesses is Player ${guesser} allowed?`,
  askSpacesAllowed: (length: number) => `How many spaces may each guess check (1 to ${length})?`,
  allowanceAdvice: 'More spaces is easier, but fewer scores more. Try 3 to start.',
  askLetter: (rules: Rules) => `Guess a ${guessable(rules)}.`,
  askSpaces: (allowed: number, length: number) =>
    `${allowed === 1 ? 'Which space' : `Which spaces, up to ${allowed}`} (0 to ${length - 1})?`,
  askSolution: 'What is the whole answer? A wrong one is a miss.',
  notYesOrNo: 'Please answer y for yes or n for no.',
  cancelled: 'Cancelled, at no cost.',
  clue: (clue: string) => `Clue: ${clue}`,
  missedLetters: (letters: readonly string[]) => `Missed: ${letters.join(' ')}`,
  noClue: 'There is no clue for this one.',
  deckFinished: (words: number | null) => {
    if (words === null) return 'You have won every word that you had lost.';
    return words === 1 ? 'That was the only word.' : `You have played all ${words} words.`;
  },
  round: (number: number) => `Round ${number}`,
  roundScore: (score: number) => `Round score: ${score}`,
  totalScore: (score: number) => `Total score: ${score}`,
  spoiler: (secret: string) => `Secret word: ${secret}`,
  wonOf: (won: number, played: number, score: number | null) =>
    `You won ${won} of ${counted(played, 'round')}${score === null ? '' : ` and scored ${score}`}.`,
  goodbye: 'Thanks for playing!',
};
