/** People coming and going, and the clock. A match on one device has neither, and doesn't load this. */
import { statusOf } from '../engine/round.js';
import type { Action } from './actions.js';
import { andThen, change, NOT_NOW, refuse, type Stepped } from './change.js';
import { type Match, NO_TALLY, type Seat } from './match.js';
import { endIfOver, endRound } from './play.js';
import { addOutcome } from './results.js';
import { addSeat, faultInName, newSeat } from './seats.js';
import { step } from './step.js';
import { nextSetter, passOverSetter, passTurn, roundDeadline, turnDeadline } from './turns.js';

/** `step`, with the actions that come from the world outside a device. */
export function stepInRoom(match: Match, action: Action): Stepped {
  const { at = 0 } = action;
  switch (action.kind) {
    case 'join':
      return join(match, action.player, action.name, at);
    case 'presence':
      return editSeat(match, action.player, { here: action.here }, at);
    case 'rename':
      return rename(match, action.player, action.name, at);
    case 'remove':
      return remove(match, action.player, at);
    case 'restore':
      return restore(match, action.player, action.name, at);
    case 'time':
      return tick(match, at);
    default:
      return step(match, action);
  }
}

function tick(match: Match, at: number): Stepped {
  if (at >= (roundDeadline(match) ?? Infinity)) return endRound(match, at, 'time');
  if (at < (turnDeadline(match) ?? Infinity)) return NOT_NOW;
  if (match.phase === 'setting') return passOverSetter(match, 'time');
  // A seat that lets its turn run out may have gone unnoticed, so it isn't waited for again.
  return match.turn === null ? NOT_NOW : editSeat(match, match.turn, { here: false }, at);
}

const join = (match: Match, id: number, name: string, at: number): Stepped =>
  match.seats.some((seat) => seat.id >= id)
    ? refuse({ code: 'no-seat' })
    : admit(match, newSeat(id, name), at);

/** Gives a removed seat its place and its results back. It is away until its player returns. */
function restore(match: Match, id: number, name: string, at: number): Stepped {
  if (match.seats.some((seat) => seat.id === id)) return refuse({ code: 'no-seat' });
  const outcomes = match.played.map(({ outcomes }) => outcomes[id]);
  const tally = outcomes.reduce(addOutcome, NO_TALLY);
  const hasSet = outcomes.some((each) => each?.result === 'set' || each?.result === 'stumped');
  return admit(match, { ...newSeat(id, name), here: false, tally, hasSet }, at);
}

function admit(match: Match, taken: Seat, at: number): Stepped {
  const added = addSeat(match, { ...taken, isVeiled: veilsNewNames(match) });
  return andThen(added, ({ seats }) => withSeats(match, seats, at));
}

/** All are held back during a round, because holding back only the secret would give it away too. */
function veilsNewNames({ phase, current, settings }: Match): boolean {
  if (!settings.showsNewNames) return phase === 'playing' || phase === 'setting';
  const boards = Object.values(current?.parts ?? {}).flatMap(({ board }) => board ?? []);
  return phase === 'playing' && boards.some((board) => statusOf(board) === 'won');
}

function rename(match: Match, id: number, name: string, at: number): Stepped {
  const fault = faultInName(match, id, name);
  return fault ? refuse(fault) : editSeat(match, id, { name, isVeiled: false }, at);
}

const remove = (match: Match, id: number, at: number): Stepped =>
  match.seats.some((seat) => seat.id === id)
    ? withSeats(
        match,
        match.seats.filter((seat) => seat.id !== id),
        at,
      )
    : refuse({ code: 'no-seat' });

function editSeat(match: Match, id: number, edit: Partial<Seat>, at: number): Stepped {
  const index = match.seats.findIndex((seat) => seat.id === id);
  const seat = match.seats[index];
  return seat
    ? withSeats(match, match.seats.with(index, { ...seat, ...edit }), at)
    : refuse({ code: 'no-seat' });
}

/** Moves the turn, or the setting of the secret, on from anyone who is no longer here. */
function withSeats(before: Match, seats: readonly Seat[], at: number): Stepped {
  // If the turn had no clock until now, its clock starts now.
  const turnStartedAt = turnDeadline(before) === null ? at : before.turnStartedAt;
  const match = { ...before, seats, turnStartedAt };
  const isHere = (id: number | null): boolean => seats.some((seat) => seat.id === id && seat.here);
  if (match.phase === 'setting' && !isHere(match.setter) && turnDeadline(match) === null)
    return change({ ...match, setter: nextSetter(match) });
  if (match.phase !== 'playing' && match.phase !== 'choosing-spaces') return change(match);
  return andThen(isHere(match.turn) ? change(match) : passTurn(match, at), (next) =>
    endIfOver(next, at),
  );
}
