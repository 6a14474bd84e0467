/** Whose turn it is, and when time alone will change that. */
import { change, type Stepped } from './change.js';
import { formatOf } from './formats.js';
import type { Match } from './match.js';

/** The next seat in the order of joining that is here, going round. Null if none is. */
function seatAfter(
  { seats }: Pick<Match, 'seats'>,
  id: number | null,
  except: number | null = null,
): number | null {
  const present = seats.filter((seat) => seat.here && seat.id !== except);
  return (present.find((seat) => seat.id > (id ?? -1)) ?? present[0])?.id ?? null;
}

export const nextSetter = ({ seats, setter, settings }: Match): number | null =>
  seatAfter({ seats: seats.filter(({ hasSet }) => !(settings.eachSetsOne && hasSet)) }, setter);

export function passOverSetter(match: Match, by: 'time' | 'host'): Stepped {
  const [seat, setter] = [match.setter, nextSetter(match)];
  const passedOver = seat === null || seat === setter ? match.passedOver : { seat, by };
  return change({ ...match, setter, passedOver });
}

/** Seats take it in turn to open a round, so that winning one gives no head start in the next. */
export function withFirstTurn(match: Match): Match {
  if (formatOf(match).boards === 'each') return match;
  const last = match.settings.alwaysPasses ? match.turn : match.opener;
  const turn = seatAfter(match, last, match.setter);
  return { ...match, turn, opener: turn };
}

export function passTurn(match: Match, at: number): Stepped {
  if (formatOf(match).boards === 'each') return change(match);
  const turn = seatAfter(match, match.turn, match.setter);
  const next = { ...match, turn, turnStartedAt: at };
  return turn === null || turn === match.turn
    ? change(next)
    : change(next, { kind: 'turn-passed', seat: turn });
}

export const roundDeadline = ({ phase, current, settings }: Match): number | null =>
  phase === 'playing' && current && settings.seconds
    ? current.startedAt + settings.seconds * 1000
    : null;

/** A guesser's turn has no deadline while there is nobody to pass it to, nor a setter's while they are here. */
export function turnDeadline(match: Match): number | null {
  const { phase, turn, setter, settings, turnStartedAt } = match;
  if (phase === 'setting' && settings.setterSeconds) {
    const isAway = match.seats.some(({ id, here }) => id === setter && !here);
    return isAway ? turnStartedAt + settings.setterSeconds * 1000 : null;
  }
  if (phase !== 'playing' || turn === null || !settings.turnSeconds) return null;
  return seatAfter(match, turn, setter) === turn
    ? null
    : turnStartedAt + settings.turnSeconds * 1000;
}

/** When a `time` action will next change the match. */
export function dueAt(match: Match): number | null {
  const due = Math.min(roundDeadline(match) ?? Infinity, turnDeadline(match) ?? Infinity);
  return due === Infinity ? null : due;
}
