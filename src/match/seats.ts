/** Taking, leaving and naming seats. */
import { statusOf } from '../engine/round.js';
import { identityOf } from '../engine/text.js';
import { andThen, change, type MatchRefusal, refuse, type Stepped } from './change.js';
import { formatOf } from './formats.js';
import { type Match, NO_TALLY, type Seat } from './match.js';
import { isName, MAX_NAME_LENGTH } from './names.js';
import { endIfOver } from './play.js';
import { passTurn, seatAfter, turnDeadline } from './turns.js';

export const newSeat = (id: number, name: string): Seat => ({
  id,
  name,
  here: true,
  isVeiled: false,
  tally: NO_TALLY,
});

export function join(match: Match, id: number, name: string, at: number): Stepped {
  const { seats, phase, current } = match;
  const { maxSeats } = formatOf(match);
  if (seats.length >= maxSeats) return refuse({ code: 'too-many-seats', max: maxSeats });
  if (seats.some((seat) => seat.id >= id)) return refuse({ code: 'no-seat' });
  const isVeiled =
    phase === 'playing' &&
    Object.values(current?.parts ?? {}).some(({ board }) => board && statusOf(board) === 'won');
  const fault = faultInName(match, id, name);
  return fault
    ? refuse(fault)
    : withSeats(match, [...seats, { ...newSeat(id, name), isVeiled }], at);
}

export function rename(match: Match, id: number, name: string, at: number): Stepped {
  const fault = faultInName(match, id, name);
  return fault ? refuse(fault) : editSeat(match, id, { name, isVeiled: false }, at);
}

export const remove = (match: Match, id: number, at: number): Stepped =>
  match.seats.some((seat) => seat.id === id)
    ? withSeats(
        match,
        match.seats.filter((seat) => seat.id !== id),
        at,
      )
    : refuse({ code: 'no-seat' });

export function editSeat(match: Match, id: number, edit: Partial<Seat>, at: number): Stepped {
  const index = match.seats.findIndex((seat) => seat.id === id);
  const seat = match.seats[index];
  return seat
    ? withSeats(match, match.seats.with(index, { ...seat, ...edit }), at)
    : refuse({ code: 'no-seat' });
}

function faultInName({ seats }: Match, id: number, name: string): MatchRefusal | undefined {
  if (!isName(name)) return { code: 'bad-name', max: MAX_NAME_LENGTH };
  const isTaken = seats.some(
    (seat) => seat.id !== id && identityOf(seat.name) === identityOf(name),
  );
  return isTaken ? { code: 'name-taken' } : undefined;
}

/** Moves the turn, or the setting of the secret, on from anyone who is no longer here. */
function withSeats(before: Match, seats: readonly Seat[], at: number): Stepped {
  // If the turn had no clock until now, its clock starts now.
  const turnStartedAt = turnDeadline(before) === null ? at : before.turnStartedAt;
  const match = { ...before, seats, turnStartedAt };
  const isHere = (id: number | null): boolean => seats.some((seat) => seat.id === id && seat.here);
  if (match.phase === 'setting' && !isHere(match.setter))
    return change({ ...match, setter: seatAfter(match, match.setter) });
  if (match.phase !== 'playing' && match.phase !== 'choosing-spaces') return change(match);
  return andThen(isHere(match.turn) ? change(match) : passTurn(match, at), (next) =>
    endIfOver(next, at),
  );
}
