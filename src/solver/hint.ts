import type { View } from '../engine/view.js';
import type { Guesser, Option } from './guesser.js';

export interface Hint extends Option {
  /** How many of the dictionary's words fit. */
  readonly fitting: number;
}

/** Null when the round is over, or its script has no keys to choose from. */
export function hintFor(guesser: Guesser, view: View): Hint | null {
  const {
    options: [best],
    fitting,
  } = guesser.advise(view);
  return best ? { ...best, fitting } : null;
}
