import type { Refusal } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import { guessable } from './games.js';
import { counted } from './plural.js';

/** What was wrong, and what to type. It never repeats the input, which may be a secret. */
export function explainRefusal(refusal: Refusal, rules: Pick<Rules, 'hidesDigits'>): string {
  const one = guessable(rules);
  switch (refusal.code) {
    case 'unknown-game':
      return 'There is no such game.';
    case 'unknown-language':
      return 'There is no such language.';
    case 'nothing-to-guess':
      return `That has nothing to guess. Type something with at least one ${one}.`;
    case 'secret-too-long':
      return `That is too long. Type at most ${refusal.max} characters.`;
    case 'bad-misses':
    case 'bad-spaces-allowed':
      return `That won't work. Type a whole number from 1 to ${refusal.max}.`;
    case 'round-over':
      return 'This round is over.';
    case 'empty-answer':
      return 'That answer has no letters. Type the whole word or phrase to solve.';
    case 'empty-guess':
      return `The guess was empty. Type one ${one}.`;
    case 'many-characters':
      return `That is more than one character. Type just one ${one}.`;
    case 'not-a-letter':
      return `That is not a ${one}. Type one ${one}.`;
    case 'digit-not-hidden':
      return 'That is a digit, and only letters are hidden. Type one letter.';
    case 'no-spaces':
      return `No space was chosen. Give the letter again, then a space from 0 to ${refusal.max}.`;
    case 'space-outside':
      return `Spaces are numbers from 0 to ${refusal.max}. Give the letter again, then its spaces.`;
    case 'too-many-spaces':
      return `Too many spaces. Give the letter again, then at most ${counted(refusal.max, 'space')}.`;
  }
}
