/** What the computer player says. */

import type { Hint } from '../engine/advice.js';
import { capital } from '../languages/letters.js';
import type { Option } from '../solver/guesser.js';
import type { ReviewedTurn } from '../solver/review.js';
import { counted, listed } from './plural.js';

/** Nothing is rounded to certain or impossible. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.max(1, Math.min(99, rounded)) : rounded}%`;
}

const guessName = ({ key, spaces }: Pick<Option, 'key' | 'spaces'>, lang: string): string =>
  capital(key, lang) + (spaces.length > 0 ? ` at ${listed(spaces, 'and')}` : '');

function shareOfWords(hits: number, fitting: number): string {
  if (hits < fitting) return `${hits} of the ${fitting} words that fit`;
  return (
    ['the only word that fits', 'both words that fit'][fitting - 1] ??
    `all ${fitting} words that fit`
  );
}

/** Past this, the count of words would mislead: some are commoner, or the board has several. */
const SAME_AS_SHARE = 0.1;

export function explainHint(hint: Hint | null, lang: string): string {
  if (!hint) return 'I have no hint for these letters.';
  const { key, spaces, hits, fitting, chance } = hint;
  const start = `Try ${guessName(hint, lang)}.`;
  if (hits === 0)
    return `${start} No word that I know has it, but by its spelling the chance is ${percent(chance)}.`;
  const why = `${capital(key, lang)} is ${spaces.length > 0 ? 'there ' : ''}in ${shareOfWords(hits, fitting)}.`;
  const odds =
    Math.abs(chance - hits / fitting) > SAME_AS_SHARE ? ` Its chance is ${percent(chance)}.` : '';
  return `${start} ${why}${odds}`;
}

export const REVIEW_TEXT = {
  title: 'Review',
  summary(turns: readonly ReviewedTurn[]): string {
    const letters = turns.filter(({ chance }) => chance !== null);
    if (letters.length === 0) return 'You went straight for the answer.';
    const good = letters.filter(({ better }) => !better).length;
    return `Guesses about as good as the computer’s: ${good} of ${letters.length}.`;
  },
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
    'Think of a word or phrase. How many letters are in it? For "cat" type 3, and for "ice cream" type 3 5.',
  help: [
    'Think of a word, and keep it to yourself. The computer guesses one letter at a time. You win if it runs out of misses.',
    'If the letter is in your word, tap every blank where it goes and choose Yes. If not, choose No. Undo takes back an answer.',
    'On a keyboard, digits pick the first nine blanks, Y and N answer, and Backspace undoes.',
  ],
  badShape: (max: number) =>
    `Type how many letters each word has, such as 5, or 3 5. There may be ${max} characters in all.`,
  askPlaces: (letter: string) =>
    `Is there ${/^[AEFHILMNORSX]$/.test(letter) ? 'an' : 'a'} ${letter}?`,
  howToAnswer: 'Type its places, counting letters from 1, such as 2 5. Or type no, undo or quit.',
  typePlaces: 'Type its numbers, or N for no.',
  where: (letter: string) => `Where does ${letter} go? Choose its places first.`,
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
  typo: 'If you mistyped your word, use undo.',
  fair: 'All of your answers were right. Well played!',
  again: 'Play again?',
  undo: 'Undo',
  no: 'No',
  yes: 'Yes',
  tapPlaces: 'If so, tap every blank where it goes, then Yes.',
  place: (place: number, shown: string | null) => `Letter ${place}, ${shown ?? 'blank'}`,
};

export const PAPER_TEXT = {
  noBlank: 'The pattern has no blank. Write _ for each hidden letter, such as e_e__a__.',
  unknownScript: 'There are no hints for the letters of this pattern.',
  tooLong: (max: number) => `The pattern is longer than ${max} characters.`,
  notALetter: (character: string) => `--missed takes letters, and "${character}" is not one.`,
  contradiction: (letter: string) => `${letter} is in the pattern, so it can't also have missed.`,
  over: (missed: number, allowed: number) =>
    `That is ${counted(missed, 'miss', 'misses')}, so a game that allows ${allowed} is over.`,
  noLetters: 'Every letter has been tried, so nothing can fill the blanks.',
  best: (pattern: string) => `Best letters for ${pattern}, with the chance of a hit:`,
  notLikeliest: 'They are in order of winning, and the likeliest hit is not always the best guess.',
  letter: ({ key, hits, chance }: Option, lang: string) =>
    `  ${capital(key, lang)}  ${percent(chance).padStart(4)}  ${hits > 0 ? `in ${counted(hits, 'word')}` : 'by spelling'}`,
  fitting: (fitting: number, shown: number) =>
    fitting === 0
      ? 'No word in the dictionary fits, so those come from spelling alone.'
      : `${counted(fitting, 'word fits', 'words fit')}${shown < fitting ? ', such as' : ''}:`,
};

export const RATE_TEXT = {
  heading: 'Hardest first:',
  row: (misses: number, won: boolean) => (won ? counted(misses, 'miss', 'misses') : 'lost'),
  total: (won: number, played: number, misses: number) =>
    `With ${counted(misses, 'miss', 'misses')} allowed, the computer won ${won} of ${played}.`,
};
