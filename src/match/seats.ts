/** Taking and naming seats. */
import { identityOf } from '../engine/text.js';
import { change, type MatchRefusal, refuse, type Stepped } from './change.js';
import { formatOf } from './formats.js';
import { type Match, NO_TALLY, type Seat } from './match.js';
import { isName, MAX_NAME_LENGTH } from './names.js';

export const newSeat = (id: number, name: string): Seat => ({
  id,
  name,
  here: true,
  isVeiled: false,
  hasSet: false,
  tally: NO_TALLY,
});

export function addSeat(match: Match, seat: Seat): Stepped {
  const { maxSeats } = formatOf(match);
  if (match.seats.length >= maxSeats) return refuse({ code: 'too-many-seats', max: maxSeats });
  const fault = faultInName(match, seat.id, seat.name);
  if (fault) return refuse(fault);
  return change({ ...match, seats: [...match.seats, seat].sort((a, b) => a.id - b.id) });
}

export function faultInName({ seats }: Match, id: number, name: string): MatchRefusal | undefined {
  if (!isName(name)) return { code: 'bad-name', max: MAX_NAME_LENGTH };
  const isTaken = seats.some(
    (seat) => seat.id !== id && identityOf(seat.name) === identityOf(name),
  );
  return isTaken ? { code: 'name-taken' } : undefined;
}
