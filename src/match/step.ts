/**
 * The one reducer, which plays every match on a device and on the server. It is pure: the clock,
 * the deck and the computer's answers all come in as actions.
 *
 *     const stepped = step(match, { kind: 'guess', text: 'e' });
 *     if (stepped.ok) draw(viewFor(stepped.value.match, seat), stepped.value.events);
 */
import { guess } from '../engine/guess.js';
import { accept, type Result } from '../engine/result.js';
import { MAX_INPUT_UNITS } from '../engine/rules.js';
import { solve } from '../engine/solve.js';
import { cleanText } from '../engine/text.js';
import type { Action } from './actions.js';
import {
  andThen,
  type Change,
  change,
  type MatchRefusal,
  NOT_NOW,
  refuse,
  type Stepped,
} from './change.js';
import { formatOf } from './formats.js';
import { activeSeat, emptyMatch, type Match, roundsPlanned } from './match.js';
import { endRound, play, showClue, swap, takeHint } from './play.js';
import { answer, ask, describe, reveal, undo } from './reverse.js';
import { addSeat, newSeat } from './seats.js';
import { choose, goBack, nextRound, takeCard } from './set-up.js';
import type { Settings } from './settings.js';
import { passOverSetter, passTurn } from './turns.js';

/** A lobby whose seats have the ids 1, 2, 3… With no names, it has as few as the format needs. */
export function startMatch(
  settings: Settings,
  names: readonly string[] = [],
): Result<Match, MatchRefusal> {
  const empty = emptyMatch(settings);
  const { minSeats } = formatOf(empty);
  if (names.length === 0) {
    const seats = Array.from({ length: minSeats }, (_, index) => newSeat(index + 1, ''));
    return accept({ ...empty, seats });
  }
  if (names.length < minSeats) return refuse({ code: 'too-few-seats', min: minSeats });
  const seated = names.reduce(
    (last, name, index) =>
      andThen(last, (match) =>
        addSeat(match, newSeat(index + 1, cleanText(name.slice(0, MAX_INPUT_UNITS)))),
      ),
    change(empty),
  );
  return seated.ok ? accept(seated.value.match) : seated;
}

export function step(match: Match, action: Action): Stepped {
  const stepped = take(match, action);
  if (!stepped.ok || !match.settings.undoable) return stepped;
  const { match: after, events } = stepped.value;
  const isMove = events.some(({ kind }) =>
    ['hit', 'miss', 'turn-passed', 'round-ended'].includes(kind),
  );
  return isMove ? change({ ...after, before: match }, ...events) : stepped;
}

function take(match: Match, action: Action): Stepped {
  const { seat = activeSeat(match), at = 0 } = action;
  const { phase } = match;
  const isStranger = typeof action.seat === 'number' && !match.seats.some(({ id }) => id === seat);
  if (isStranger) return refuse({ code: 'no-seat' });
  switch (action.kind) {
    case 'guess':
      return play(match, seat, (board) => guess(board, action.text, action.spaces), at);
    case 'solve':
      return play(match, seat, (board) => solve(board, action.text), at);
    case 'pass':
      return phase === 'playing' ? passTurn(match, at) : NOT_NOW;
    case 'clue':
      return showClue(match, seat);
    case 'hint':
      return takeHint(match, seat, action.hint);
    case 'swap':
      return swap(match, action.text);

    case 'deal':
      return phase === 'dealing' ? takeCard(match, action.card, at) : NOT_NOW;
    case 'secret':
      return phase === 'setting' && seat !== null && seat === match.setter
        ? takeCard(match, { text: action.text }, at)
        : refuse({ code: 'not-your-turn' });
    case 'choose':
      return seat === activeSeat(match) ? choose(match, action.number, at) : NOT_NOW;
    case 'back':
      return formatOf(match).secretFrom === 'head' ? undo(match) : goBack(match);

    case 'shape':
      return describe(match, action.numbers);
    case 'ask':
      return ask(match, action.key);
    case 'places':
      return answer(match, action.numbers);
    case 'reveal':
      return reveal(match, action.text);

    case 'next':
      return next(match);
    case 'skip':
      if (phase === 'setting') return passOverSetter(match, 'host');
      return phase === 'playing' ? endRound(match, at, 'host') : NOT_NOW;
    case 'finish':
      if (phase === 'lobby' || phase === 'finished') return NOT_NOW;
      return phase === 'playing' ? andThen(endRound(match, at, 'host'), finish) : finish(match);
    case 'rematch':
      return phase === 'finished' ? change({ ...match, phase: 'lobby' }) : NOT_NOW;
    default:
      // The rest are for `stepInRoom`.
      return NOT_NOW;
  }
}

/** The match after its stored actions, with the events of the last. Any that is refused is passed over. */
export const replay = (match: Match, actions: readonly Action[]): Change =>
  actions.reduce<Change>(
    (last, action) => {
      const stepped = step(last.match, action);
      return stepped.ok ? stepped.value : last;
    },
    { match, events: [] },
  );

function next(match: Match): Stepped {
  const { phase, played } = match;
  if (phase === 'result' && played.length >= (roundsPlanned(match) ?? Infinity))
    return finish(match);
  return phase === 'lobby' || phase === 'result' ? nextRound(match) : NOT_NOW;
}

const finish = (match: Match): Stepped =>
  change(
    {
      ...match,
      phase: 'finished',
      current: null,
      interview: null,
      seats: match.seats.map((seat) => ({ ...seat, isVeiled: false })),
    },
    { kind: 'match-finished' },
  );
