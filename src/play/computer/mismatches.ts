import { keysShown } from '../../engine/paper.js';
import { graphemes } from '../../engine/text.js';
import { capital, type Spelling } from '../../languages/letters.js';
import { REVERSE_TEXT } from '../../messages/computer.js';

export interface Answer {
  readonly key: string;
  /** Counting letters from 1. Empty for a miss. */
  readonly places: readonly number[];
}

/** A shape is the length of each word. */
export const lettersIn = (shape: readonly number[]): number =>
  shape.reduce((sum, length) => sum + length, 0);

/** Points out whatever the player said that is not true of their word. Empty if it all is. */
export function faultsIn(
  word: string,
  told: Spelling & { shape: readonly number[]; answers: readonly Answer[] },
): string {
  const parts = word
    .split(' ')
    .map((part) => keysShown(graphemes(part), told))
    .filter(({ length }) => length > 0);
  const keys = parts.flat();
  if (keys.length !== lettersIn(told.shape)) {
    return REVERSE_TEXT.otherShape(
      told.shape,
      parts.map(({ length }) => length),
    );
  }
  const faults = told.answers.flatMap(({ key, places }) => {
    const real = keys.flatMap((each, index) => (each === key ? [index + 1] : []));
    return real.join() === places.join()
      ? []
      : [REVERSE_TEXT.mismatch(capital(key, told.lang), places, real)];
  });
  return faults.join(' ');
}
