/** The only way that anything leaves a room. Like a view, each message is built field by field. */
import { hiddenSpaces, statusOf, type Turn } from '../../engine/round.js';
import { type View, viewOf } from '../../engine/view.js';
import type { Outcome, Overview, Seat, Standing } from './protocol.js';
import { boardOf, type Contest, deadlineOf, type Player, type Room } from './room.js';
import { outcomeOf } from './rounds.js';

export function seatOf(room: Room, you: number | null, now: number): Seat {
  const { version, rules, locked, phase, round, played, turn, setter, contest } = room;
  const deadline = deadlineOf(room);
  return {
    version,
    you,
    rules,
    locked,
    phase,
    round,
    turn,
    setter,
    roundInMatch: played.length + (phase === 'playing' || phase === 'setting' ? 1 : 0),
    timeLeft: deadline && Math.max(0, deadline - now),
    view: contest && viewFor(room, contest, you),
    clue: contest?.clue ?? null,
    lastBy: contest?.lastBy ?? null,
    results: you === null && phase === 'finished' ? played : null,
  };
}

/** A right answer is the secret. */
const withoutAnswer = (turn: Turn): Turn => (turn.kind === 'solve' ? { ...turn, text: '' } : turn);

function viewFor({ phase }: Room, contest: Contest, you: number | null): View {
  const view = viewOf(boardOf(contest, you));
  if (phase === 'playing') {
    return {
      ...view,
      secret: null,
      turns: view.turns.map(withoutAnswer),
      lastTurn: view.lastTurn && withoutAnswer(view.lastTurn),
    };
  }
  // The time ran out, or the host moved on.
  return {
    ...view,
    status: view.status === 'won' ? 'won' : 'lost',
    secret: contest.shared.setup.secret,
  };
}

type Unranked = Omit<Standing, 'rank'>;

function standingOf(room: Room, { id, name, here }: Player): Unranked {
  const { contest, phase, rules, played } = room;
  const board = contest && rules.mode === 'race' ? boardOf(contest, id) : null;
  const status = board && statusOf(board);
  const share = board ? 1 - hiddenSpaces(board).length / board.keys.filter(Boolean).length : 0;
  const standing = {
    id,
    name,
    here,
    status,
    solved: 0,
    misses: 0,
    ms: 0,
    score: 0,
    filled: Math.round(100 * share),
  };
  const add = (outcome: Outcome | undefined): void => {
    if (!outcome?.solved) return;
    standing.solved++;
    standing.misses += outcome.misses;
    standing.ms += outcome.ms;
    standing.score += outcome.score;
  };
  for (const { outcomes } of played) add(outcomes[id]);
  if (contest && phase === 'playing' && status === 'won') add(outcomeOf(room, contest, id, 0));
  return standing;
}

/** More solved first, then fewer misses. Time only breaks a tie. */
const compare = (a: Unranked, b: Unranked): number =>
  b.solved - a.solved || a.misses - b.misses || a.ms - b.ms;

export function overviewOf(room: Room): Overview {
  const sorted = room.players.map((player) => standingOf(room, player)).sort(compare);
  const standings = sorted.map((each) => ({
    ...each,
    rank: sorted.findIndex((other) => compare(other, each) === 0) + 1,
  }));
  return { version: room.version, standings };
}
