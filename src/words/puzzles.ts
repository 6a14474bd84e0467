/** Words for paper, which can't answer a guess: which letters each puzzle gives. */
import { graphemes } from '../engine/text.js';
import { kindOf } from '../languages/letters.js';
import type { Entry } from './entry.js';

export interface Puzzle {
  readonly cells: readonly { readonly text: string; readonly shows: 'blank' | 'given' | 'mark' }[];
  readonly clue: string | undefined;
  /** The missing letters in the alphabet's order, where no choice of blanks would leave one answer. */
  readonly bank: readonly string[];
}

const isToFind = (text: string): boolean => ['letter', 'digit'].includes(kindOf(text));

/** Each gives its first letter, and with no clue every other one. No other entry fits it. */
export function puzzlesFor(entries: readonly Entry[]): Puzzle[] {
  const words = entries.map(({ text }) => graphemes(text.toLowerCase()));
  const shapes = words.map((word) => word.map((text) => (isToFind(text) ? '_' : text)).join(''));
  return entries.map(({ text, clue }, index) => {
    const characters = graphemes(text);
    const word = words[index] ?? [];
    const rivals = words.filter((_, other) => other !== index && shapes[other] === shapes[index]);
    const places = [...characters.keys()].filter((place) => isToFind(characters[place] ?? ''));
    const isLetter = (place: number): boolean => kindOf(characters[place] ?? '') === 'letter';
    const usual = places.filter(
      (place, count) =>
        places.length > 1 && isLetter(place) && (count === 0 || (!clue && count % 2 === 0)),
    );
    const telling = tellingApart(word, rivals, places, usual);
    const given = telling ?? startOf(word, rivals, places);
    return {
      cells: characters.map((each, place) => ({
        text: each,
        shows: given.includes(place) ? 'given' : places.includes(place) ? 'blank' : 'mark',
      })),
      clue,
      bank: telling
        ? []
        : places
            .filter((place) => !given.includes(place))
            .map((place) => word[place] ?? '')
            .sort(),
    };
  });
}

/** The places to give so that no rival fits and a blank remains, if there are any such. */
function tellingApart(
  word: readonly string[],
  rivals: readonly (readonly string[])[],
  places: readonly number[],
  usual: readonly number[],
): number[] | undefined {
  const fitting = (given: readonly number[]): number =>
    rivals.filter((rival) => given.every((place) => rival[place] === word[place])).length;
  if (fitting(usual) === 0) return [...usual];
  const allBut = (blank: number): number[] => places.filter((place) => place !== blank);
  // Start from one blank, and then hide all else that can be hidden, the usual blanks first.
  const order = [...places.filter((place) => !usual.includes(place)), ...[...usual].reverse()];
  const first = order.find((blank) => fitting(allBut(blank)) === 0);
  if (first === undefined) return undefined;
  return order
    .filter((place) => place !== usual[0])
    .reduce((given, blank) => {
      const fewer = given.filter((place) => place !== blank);
      return fewer.length >= usual.length && fitting(fewer) === 0 ? fewer : given;
    }, allBut(first));
}

/** As much of the start as tells a word from others that have the same letters. */
function startOf(
  word: readonly string[],
  rivals: readonly (readonly string[])[],
  places: readonly number[],
): number[] {
  const lettersOf = (text: readonly string[]): string => [...text].sort().join();
  const lengths = rivals
    .filter((rival) => lettersOf(rival) === lettersOf(word))
    .map((rival) => places.findIndex((place) => rival[place] !== word[place]) + 1);
  return places.slice(0, Math.min(places.length - 1, Math.max(1, ...lengths)));
}
