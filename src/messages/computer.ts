/** What the computer player says. */
import { capital } from '../engine/letters.js';
import type { Option } from '../solver/guesser.js';
import type { Hint } from '../solver/hint.js';
import type { ReviewedTurn } from '../solver/review.js';
import { counted, listed } from './plural.js';

export const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

const guessName = ({ key, spaces }: Pick<Option, 'key' | 'spaces'>, lang: string): string =>
  capital(key, lang) + (spaces.length > 0 ? ` at ${listed(spaces, 'and')}` : '');

const theWords = (fitting: number): string =>
  fitting === 1 ? 'the only word that fits' : `the ${fitting} words that fit`;

export function explainHint(hint: Hint | null, lang: string): string {
  if (!hint) return 'I have no hint for these letters.';
  const { key, spaces, hits, fitting, chance } = hint;
  const start = `Try ${guessName(hint, lang)}.`;
  if (hits === 0)
    return `${start} No word that I know has it, but by its spelling the chance is ${percent(chance)}.`;
  const share = fitting === 1 ? '' : hits === fitting ? 'all of ' : `${hits} of `;
  return `${start} ${capital(key, lang)} is ${spaces.length > 0 ? 'there ' : ''}in ${share}${theWords(fitting)}.`;
}

export const REVIEW_TEXT = {
  title: 'Review',
  guess: 'Guess',
  fitting: 'Words that fitted',
  chance: 'Chance',
  better: 'Better',
  name: ({ turn }: ReviewedTurn, positional: boolean, lang: string) =>
    turn.kind === 'solve'
      ? 'Solve'
      : guessName({ key: turn.text, spaces: positional ? turn.spaces : [] }, lang),
  outcome: ({ turn }: ReviewedTurn) => (turn.hit ? 'hit' : 'miss'),
  betterGuess: (option: Option, lang: string) =>
    `${guessName(option, lang)} (${percent(option.chance)})`,
};

export function reviewLine(reviewed: ReviewedTurn, positional: boolean, lang: string): string {
  const { fitting, chance, better } = reviewed;
  const parts = [
    `${counted(fitting, 'word')} fitted`,
    ...(chance === null ? [] : [`${percent(chance)} chance`]),
    REVIEW_TEXT.outcome(reviewed),
  ];
  const advice = better ? ` Better: ${REVIEW_TEXT.betterGuess(better, lang)}.` : '';
  return `${REVIEW_TEXT.name(reviewed, positional, lang)}: ${parts.join(', ')}.${advice}`;
}

export const REVERSE_TEXT = {
  title: 'Reverse',
  summary: 'You think: the computer guesses your word',
  askShape:
    'Think of a word or phrase. How many letters has it? For a phrase, count each word, such as 3 5.',
  badShape: (max: number) =>
    `Type how many letters each word has, such as 5, or 3 5. There may be ${max} characters in all.`,
  askPlaces: (letter: string) =>
    `Is there ${/^[AEFHILMNORSX]$/.test(letter) ? 'an' : 'a'} ${letter}?`,
  howToAnswer: 'Type its places, counting letters from 1, such as 2 5. Or type no, undo or quit.',
  badPlaces: (max: number) => `Type no, or the letter's places, as numbers from 1 to ${max}.`,
  placeTaken: (place: number, letter: string) =>
    `Place ${place} has ${letter}. If that was a mistake, use undo.`,
  hit: 'Good!',
  miss: 'A miss for me.',
  undone: (letter: string) => `I have forgotten your answer about ${letter}.`,
  nothingToUndo: 'There is no answer to undo.',
  won: (word: string) => `I win! It is ${word}.`,
  lost: 'You win!',
  askWord: 'What was your word?',
  badWord: 'Type your word or phrase.',
  otherShape: (told: readonly number[], real: readonly number[]) =>
    `You said ${told.join(' + ')} letters, but that has ${real.join(' + ')}.`,
  mismatch(letter: string, told: readonly number[], real: readonly number[]): string {
    const where = (places: readonly number[]): string =>
      places.length > 0 ? `at ${listed(places, 'and')}` : 'not there';
    return `You said that ${letter} was ${where(told)}, but it is ${where(real)}.`;
  },
  fair: 'All of your answers were right. Well played!',
  again: 'Play again?',
  undo: 'Undo',
  no: 'No',
  yes: 'Yes, there',
  tapPlaces: 'Tap every blank that has it.',
  place: (place: number, shown: string | null) => `Letter ${place}, ${shown ?? 'blank'}`,
};

export const PAPER_TEXT = {
  noBlank: 'The pattern has no blank. Write _ for each hidden letter, such as e_e__a__.',
  tooLong: (max: number) => `The pattern is longer than ${max} characters.`,
  notALetter: (character: string) => `--missed takes letters, and "${character}" is not one.`,
  contradiction: (letter: string) => `${letter} is in the pattern, so it can't also have missed.`,
  over: (missed: number, allowed: number) =>
    `That is ${counted(missed, 'miss', 'misses')}, so a game that allows ${allowed} is over.`,
  noLetters: 'Every letter has been tried, so nothing can fill the blanks.',
  best: 'Best letters:',
  letter: ({ key, hits, chance }: Option, lang: string) =>
    `  ${capital(key, lang)}  ${percent(chance).padStart(4)}  in ${counted(hits, 'word')}`,
  fitting: (fitting: number, shown: number) =>
    fitting === 0
      ? 'No word in the dictionary fits, so those come from spelling alone.'
      : `${counted(fitting, 'word fits', 'words fit')}${shown < fitting ? ', and these are the commonest' : ''}:`,
};

export const RATE_TEXT = {
  heading: 'Hardest first:',
  row: (misses: number, won: boolean) => (won ? counted(misses, 'miss', 'misses') : 'lost'),
  total: (won: number, played: number) => `The computer won ${won} of ${played}.`,
};
