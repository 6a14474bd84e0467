import { guess, startRound, viewOf } from '../../src/engine/index.js';

export function accepted(result) {
  if (!result.ok) throw new Error(`Refused: ${result.refusal.code}`);
  return result.value;
}

export const roundOf = (secret, setup = {}) =>
  accepted(startRound({ game: 'solo', secret, ...setup }));

/** Each guess is a letter, or a letter and its spaces. */
export const after = (round, guesses) =>
  [...guesses].reduce(
    (current, each) => accepted(guess(current, ...(Array.isArray(each) ? each : [each]))),
    round,
  );

export const boardOf = (round) =>
  viewOf(round)
    .board.map((cell) => cell.text ?? '_')
    .join('');
