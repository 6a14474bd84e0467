/** The computer player, which loads when it is first asked something. */
import type { Computer } from '../../solver/computer.js';
import { withMessages } from './messages.js';

const ask: typeof import('./computer-thread.js').ask = async (question) =>
  (await withMessages(import('./computer-thread.js'))).ask(question);

export const computer: Computer = {
  hint: (...args) => ask((remote) => remote.hint(...args)),
  review: (...args) => ask((remote) => remote.review(...args)),
  openings: (...args) => ask((remote) => remote.openings(...args)),
  dodge: (...args) => ask((remote) => remote.dodge(...args)),
};
