/** What leaves a room for one player. Like a view, it is built field by field. */
import type { Turn } from '../../engine/round.js';
import { type View, viewOf } from '../../engine/view.js';
import type { Entry } from '../../words/entry.js';
import type { Seat } from './protocol.js';
import { boardOf, type Contest, deadlineOf, type Room, turnDeadlineOf } from './room.js';
import { overviewOf } from './standings.js';

export function seatOf(room: Room, you: number | null, now: number): Seat {
  const { version, rules, locked, phase, round, played, turn, setter, contest } = room;
  const until = (time: number | null): number | null => time && Math.max(0, time - now);
  const hasResults = phase === 'finished' || (phase === 'lobby' && played.length > 0);
  return {
    version,
    you,
    rules,
    locked,
    phase,
    round,
    turn,
    setter,
    roundInMatch:
      phase === 'lobby' ? 0 : played.length + (phase === 'playing' || phase === 'setting' ? 1 : 0),
    timeLeft: until(deadlineOf(room)),
    turnTimeLeft: until(turnDeadlineOf(room)),
    cutShortBy: contest?.cutShortBy ?? null,
    view: contest && viewFor(room, contest, you),
    clue: contest?.clue ?? null,
    lastBy: contest?.lastBy ?? null,
    results:
      you === null && hasResults ? { rounds: played, standings: overviewOf(room).standings } : null,
    missed: you !== null && phase === 'finished' ? missedBy(room, you) : [],
  };
}

function missedBy({ entries, played }: Room, you: number): Entry[] {
  const missed = played.filter(({ outcomes }) =>
    ['lost', 'unfinished'].includes(outcomes[you]?.result ?? ''),
  );
  return [...new Set(missed.map(({ secret }) => secret))].map(
    (text) => entries.find((entry) => entry.text === text) ?? { text },
  );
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
    score: view.status === 'won' ? view.score : view.score && 0,
    secret: contest.shared.setup.secret,
  };
}
