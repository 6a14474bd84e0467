import type { Hint } from '../engine/advice.js';
import type { View } from '../engine/view.js';
import type { Guesser } from './guesser.js';

/** Null when the round is over, or its script has no keys to choose from. */
export function hintFor(guesser: Guesser, view: View): Hint | null {
  const {
    options: [best],
    fitting,
  } = guesser.advise(view);
  return best ? { ...best, fitting } : null;
}
