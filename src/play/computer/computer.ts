/** The computer player as a sitting sees it. It may be in this thread or in a worker. */

import type { Attempt, Hint } from '../../engine/advice.js';
import { readKey } from '../../engine/guess.js';
import { RULES } from '../../engine/rules.js';
import { type View, viewOf } from '../../engine/view.js';
import type { ReviewedTurn } from '../../solver/review.js';
import type { Action, Sitting } from '../sitting.js';

export interface Computer {
  hint(view: View): Promise<Hint | null>;
  review(finished: View): Promise<ReviewedTurn[]>;
  /** Words for the evil host to start from. */
  openings(lang: string): Promise<string[]>;
  /** The word that the evil host turns to, which is none of those to `avoid`. */
  dodge(view: View, move: Attempt, avoid: readonly string[]): Promise<string | null>;
}

/** Whether a request must go through `consult`, which is the only time that a computer is loaded. */
export const needsComputer = ({ settings }: Sitting, request: Action): boolean =>
  request.kind === 'hint' || RULES[settings.game].secretChanges;

/** The actions that a request comes to. They hold the computer's answers, so a replay needs none. */
export async function consult(
  sitting: Sitting,
  request: Action,
  computer: Computer,
): Promise<Action[]> {
  const { step, shown = [] } = sitting;
  const round =
    step.ask === 'letter' || step.ask === 'spaces' || step.ask === 'solution'
      ? step.round
      : undefined;
  if (request.kind === 'hint')
    return round ? [{ kind: 'hinted', hint: await computer.hint(viewOf(round)) }] : [];
  if (!round || !('text' in request) || request.text === undefined) return [request];

  const isSolving = request.kind === 'solve' || step.ask === 'solution';
  if (!isSolving && !readKey(round.setup, request.text).ok) return [request];
  const move = isSolving
    ? { answer: request.text }
    : { letter: request.text.trim().normalize('NFC') };
  const word = await computer.dodge(viewOf(round), move, shown);
  return word === null ? [request] : [{ kind: 'swap', text: word }, request];
}
