/** Who is credited with a round, and how seats rank. "Results" in docs/rules.md has the rules. */
import { missesLeft, type Status, statusOf } from '../engine/round.js';
import { RULES, scoreOf } from '../engine/rules.js';
import { formatOf } from './formats.js';
import {
  boardOf,
  type CurrentRound,
  type Match,
  type Outcome,
  partOf,
  type Seat,
  type Tally,
} from './match.js';

/** How a seat is doing. It tells how far their board has got, and never their letters. */
export interface Standing extends Tally {
  readonly id: number;
  /** Null while it could give the secret away. */
  readonly name: string | null;
  readonly here: boolean;
  /** From 1. Seats that tie share a rank. */
  readonly rank: number;
  /** Of the seat's own board, where each has one: how it stands, and the percentage filled. */
  readonly status: Status | null;
  readonly filled: number;
}

/** Whether the board that a seat sees has had a hint, from anyone who shares it. */
export const hadHint = (match: Match, current: CurrentRound, seat: number | null): boolean =>
  formatOf(match).boards === 'shared'
    ? Object.values(current.parts).some(({ hinted }) => hinted)
    : partOf(current, seat).hinted === true;

export function outcomeOf(match: Match, current: CurrentRound, seat: number, at: number): Outcome {
  const board = boardOf(current, seat);
  const { misses = 0, endedAt = at } = partOf(current, seat);
  const { game, spacesAllowed } = board.setup;
  const result = resultOf(match, current, seat);
  const limit = (match.settings.seconds ?? Infinity) * 1000;
  const scores = result === 'solved' && RULES[game].scored;
  return {
    result,
    misses,
    ms: Math.max(0, Math.min(limit, endedAt - current.startedAt)),
    score: scores ? scoreOf(missesLeft(board), spacesAllowed) : 0,
    hinted:
      result === 'solved' ? hadHint(match, current, seat) : partOf(current, seat).hinted === true,
  };
}

function resultOf(match: Match, current: CurrentRound, seat: number): Outcome['result'] {
  const status = statusOf(boardOf(current, seat));
  if (seat === match.setter) return status === 'lost' ? 'stumped' : 'set';
  if (!partOf(current, seat).hasGuessed) return 'absent';
  if (status !== 'won') return status === 'lost' ? 'lost' : 'unfinished';
  const { boards, wonBy } = formatOf(match);
  return boards === 'each' || wonBy === 'everyone' || seat === current.lastBy ? 'solved' : 'beaten';
}

export const isWin = (outcome: Outcome | undefined): boolean =>
  outcome?.result === 'solved' || outcome?.result === 'stumped';

export const addOutcome = (tally: Tally, outcome: Outcome | undefined): Tally =>
  outcome
    ? {
        credited: tally.credited + Number(outcome.result !== 'absent'),
        won: tally.won + Number(isWin(outcome)),
        misses: tally.misses + outcome.misses,
        ms: tally.ms + outcome.ms,
        score: tally.score + outcome.score,
        hinted: tally.hinted + Number(outcome.hinted),
      }
    : tally;

/** Field by field, because a server makes thousands a second and spreading is much slower. */
function standingOf(match: Match, { id, name, here, isVeiled, tally }: Seat) {
  const { current, phase } = match;
  const part = current && formatOf(match).boards === 'each' ? partOf(current, id) : undefined;
  const ended = part?.endedAt === undefined ? undefined : part.board;
  // A board that has ended counts at once, while the others are still playing.
  const { credited, won, misses, ms, score, hinted } =
    ended && current && phase === 'playing'
      ? addOutcome(tally, outcomeOf(match, current, id, 0))
      : tally;
  const status: Status | null = ended ? statusOf(ended) : part ? 'playing' : null;
  return {
    id,
    name: isVeiled ? null : name,
    here,
    rank: 1,
    status,
    filled: part?.filled ?? 0,
    credited,
    won,
    misses,
    ms,
    score,
    hinted,
  };
}

function comparisonFor(match: Match): (a: Tally, b: Tally) => number {
  if (formatOf(match).wonBy === 'everyone') return () => 0;
  if (RULES[match.settings.game].scored) return (a, b) => b.score - a.score;
  // With a board of one's own, making no guess at all must not count as making few misses.
  const idle = ({ credited }: Tally): number =>
    Number(credited === 0 && formatOf(match).boards === 'each');
  return (a, b) => b.won - a.won || idle(a) - idle(b) || a.misses - b.misses || a.ms - b.ms;
}

/** The best first. Everyone may see these. */
export function standingsOf(match: Match): Standing[] {
  const compare = comparisonFor(match);
  const standings = match.seats.map((seat) => standingOf(match, seat)).sort(compare);
  for (const [index, standing] of standings.entries()) {
    const above = standings[index - 1];
    standing.rank = above && compare(above, standing) === 0 ? above.rank : index + 1;
  }
  return standings;
}
