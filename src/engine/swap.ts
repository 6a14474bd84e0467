import { guess } from './guess.js';
import type { Result } from './result.js';
import { type Round, spellingOf, startRound, statusOf } from './round.js';
import { RULES } from './rules.js';
import { solve } from './solve.js';
import { viewOf } from './view.js';

/** The round with another secret, or the same round if that would contradict an earlier answer. */
export function swapSecret(round: Round, secret: string): Round {
  if (!RULES[round.setup.game].secretChanges || statusOf(round) !== 'playing') return round;
  const replayed = round.turns.reduce<Result<Round>>(
    (before, { kind, text, spaces }) => {
      if (!before.ok) return before;
      return kind === 'solve' ? solve(before.value, text) : guess(before.value, text, spaces);
    },
    startRound({ ...spellingOf(round), secret }),
  );
  const answers = (each: Round): string => {
    const blanks = viewOf(each).board.map(({ kind, letters }) => letters ?? kind);
    return JSON.stringify([blanks, each.turns]);
  };
  return replayed.ok && answers(replayed.value) === answers(round) ? replayed.value : round;
}
