/** The leaderboard. It tells how far each player has got, and never their letters. */
import { hiddenSpaces, statusOf } from '../../engine/round.js';
import { ROOM_TEXT } from '../../messages/rooms.js';
import type { Outcome, Overview, Standing } from './protocol.js';
import { boardOf, type Player, type Room } from './room.js';
import { outcomeOf } from './rounds.js';

type Unranked = Omit<Standing, 'rank'>;

function standingOf(room: Room, { id, name, here, isVeiled }: Player): Unranked {
  const { contest, phase, rules, played } = room;
  const board = contest && rules.mode === 'race' ? boardOf(contest, id) : null;
  const status = board && statusOf(board);
  const share = board ? 1 - hiddenSpaces(board).length / board.keys.filter(Boolean).length : 0;
  const standing = {
    id,
    name: isVeiled ? ROOM_TEXT.newPlayer : name,
    here,
    status,
    solved: 0,
    misses: 0,
    ms: 0,
    score: 0,
    filled: Math.round(100 * share),
  };
  const add = (outcome: Outcome | undefined): void => {
    if (outcome?.result !== 'solved' && outcome?.result !== 'stumped') return;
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
