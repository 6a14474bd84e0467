/** The computer player, which loads when it is first asked something. */
import type { Remote } from 'comlink';
import type { Computer } from '../../solver/computer.js';
import { withMessages } from './messages.js';

/** Long enough for a slow network to bring the code and the dictionary. */
const PATIENCE_MS = 10_000;

async function ask<Answer>(
  question: (computer: Remote<Computer>) => Promise<Answer>,
): Promise<Answer> {
  const lateness = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS));
  const thread = await Promise.race([withMessages(import('./computer-thread.js')), lateness]);
  return thread.ask(question, lateness);
}

export const computer: Computer = {
  hint: (...args) => ask((remote) => remote.hint(...args)),
  review: (...args) => ask((remote) => remote.review(...args)),
  openings: (...args) => ask((remote) => remote.openings(...args)),
  dodge: (...args) => ask((remote) => remote.dodge(...args)),
};
