/** What the host's commands do. */
import { shuffled } from '../engine/deck.js';
import { seededRandom } from '../engine/random.js';
import { identityOf } from '../engine/text.js';
import { stepInRoom } from '../match/attendance.js';
import { andThen, change } from '../match/change.js';
import { type Match, partOf, type Seat } from '../match/match.js';
import { standingsOf } from '../match/results.js';
import { type Command, fail } from './protocol.js';
import { act, edited, type Room, unchanged, type Verdict } from './room.js';

const MAX_ALLOWED_TEXTS = 200;
const MAX_REMOVED = 1000;

export function byHost(room: Room, command: Command, at: number): Verdict {
  switch (command.kind) {
    case 'lock':
      return edited(room, { locked: command.locked });
    case 'allow': {
      const allowedTexts = [...room.allowedTexts, identityOf(command.name)];
      return edited(room, { allowedTexts: allowedTexts.slice(-MAX_ALLOWED_TEXTS) });
    }
    case 'enrol':
      return fail('invalid');
    case 'trust':
      return edited(room, { trustedRound: command.round });
    case 'rename':
    case 'remove':
      return editGuest(room, command, at);
    case 'restore':
      return restore(room, command.player, at);
    case 'clear':
      return clearIdle(room, at);
    case 'rematch':
      return act(room, { kind: 'rematch', seat: null, at }, afterMatch(room, at));
    default:
      return act(room, { ...command, seat: null, at });
  }
}

function editGuest(room: Room, command: Command & { kind: 'rename' | 'remove' }, at: number) {
  const guest = room.guests.find(({ seat }) => seat === command.player);
  const seat = room.match.seats.find(({ id }) => id === command.player);
  if (!guest || !seat) return unchanged(room);
  const veiledIn = seat.isVeiled ? room.match.roundId : null;
  const removal = {
    guests: room.guests.filter((each) => each !== guest),
    removed: [...room.removed, { ...guest, name: seat.name, veiledIn }].slice(-MAX_REMOVED),
  };
  return act(room, { ...command, seat: null, at }, command.kind === 'remove' ? removal : {});
}

function restore(room: Room, player: number, at: number): Verdict {
  const guest = room.removed.find(({ seat }) => seat === player);
  if (!guest) return unchanged(room);
  return act(
    room,
    { kind: 'restore', player, name: guest.name, seat: null, at },
    { guests: [...room.guests, guest], removed: room.removed.filter((each) => each !== guest) },
  );
}

const isIdle = ({ current, phase, setter }: Match, { id, tally }: Seat): boolean =>
  tally.credited === 0 &&
  !(phase === 'playing' && current && (id === setter || partOf(current, id).hasGuessed));

/** Their players have no results to lose, and may join again. */
function clearIdle(room: Room, at: number): Verdict {
  const idle = room.match.seats.filter((seat) => isIdle(room.match, seat)).map(({ id }) => id);
  if (idle.length === 0) return unchanged(room);
  const cleared = idle.reduce(
    (last, player) => andThen(last, (match) => stepInRoom(match, { kind: 'remove', player, at })),
    change(room.match),
  );
  if (!cleared.ok) return cleared;
  const guests = room.guests.filter(({ seat }) => !idle.includes(seat));
  return edited(room, { guests, match: cleared.value.match }, cleared.value.events);
}

/** Keeps the results, and deals in a new order, with the words that have waited longest first. */
function afterMatch({ match, cards, shuffledAfter, isFormat1 }: Room, at: number): Partial<Room> {
  const lastResults = { rounds: match.played, standings: standingsOf(match) };
  if (isFormat1) return { lastResults };
  const [dealt, random] = [match.roundId - shuffledAfter, seededRandom(at)];
  const order = [...cards.slice(dealt), ...shuffled(cards.slice(0, dealt), random)];
  const isSame = order.every((card, place) => card === cards[place]);
  return { lastResults, shuffledAfter: match.roundId, cards: isSame ? order.toReversed() : order };
}
