/** A round in play, and its end. The rules of a guess are the engine's. */
import type { Hint } from '../engine/advice.js';
import { nextInOrder } from '../engine/guess.js';
import type { Result } from '../engine/result.js';
import { hiddenSpaces, type Round, statusOf } from '../engine/round.js';
import { RULES } from '../engine/rules.js';
import { swapSecret } from '../engine/swap.js';
import { andThen, change, NOT_NOW, refuse, type Stepped } from './change.js';
import { formatOf } from './formats.js';
import { boardOf, type CurrentRound, type Match, type Part, partOf } from './match.js';
import { addOutcome, outcomeOf } from './results.js';
import { passTurn } from './turns.js';

const withPart = (current: CurrentRound, seat: number, edit: Part): CurrentRound => ({
  ...current,
  parts: { ...current.parts, [seat]: { ...current.parts[seat], ...edit } },
});

/** Goes on only if the seat may guess now. */
function inTurn(
  match: Match,
  seat: number | null,
  act: (current: CurrentRound, seat: number) => Stepped,
): Stepped {
  const { phase, current, turn } = match;
  if (phase !== 'playing' || !current || statusOf(boardOf(current, seat)) !== 'playing')
    return NOT_NOW;
  const isWaiting = seat === null || (formatOf(match).boards === 'shared' && seat !== turn);
  return isWaiting ? refuse({ code: 'not-your-turn' }) : act(current, seat);
}

/** `attempt` is the engine's `guess` or `solve`. */
export const play = (
  match: Match,
  by: number | null,
  attempt: (board: Round) => Result<Round>,
  at: number,
): Stepped =>
  inTurn(match, by, (current, seat) => {
    const played = attempt(boardOf(current, seat));
    if (!played.ok) return played;
    const board = played.value;
    const isMiss = board.lastTurn?.costsMiss === true;
    const isFree = board.turns === boardOf(current, seat).turns;
    const kind = isMiss ? 'miss' : board.lastTurn?.repeated ? 'repeat' : 'hit';
    const misses = (partOf(current, seat).misses ?? 0) + Number(isMiss);
    const part = isFree ? {} : { hasGuessed: true, misses };
    const isOver = statusOf(board) !== 'playing';

    if (formatOf(match).boards === 'each') {
      const hidden = hiddenSpaces(board).length / board.keys.filter(Boolean).length;
      const filled = Math.round(100 * (1 - hidden));
      const own = withPart(current, seat, {
        ...part,
        board,
        filled,
        ...(isOver && { endedAt: at }),
      });
      const next = change({ ...match, current: own }, { kind, seat });
      return isOver ? andThen(next, (after) => endIfOver(after, at)) : next;
    }
    const shared = { ...withPart(current, seat, part), board, lastBy: seat };
    // A seat that keeps the turn has the whole of its time again.
    const turnStartedAt = isFree ? match.turnStartedAt : at;
    const next = change({ ...match, current: shared, turnStartedAt }, { kind, seat });
    const passes = match.settings.alwaysPasses ? !isFree : isMiss && !isOver;
    const passed = passes ? andThen(next, (after) => passTurn(after, at)) : next;
    return isOver ? andThen(passed, (after) => endRound(after, at, null)) : passed;
  });

export const takeHint = (match: Match, by: number | null, given: Hint | null): Stepped =>
  inTurn(match, by, (current, seat) => {
    if (match.settings.hints === false) return refuse({ code: 'no-hints' });
    const hint = RULES[match.settings.game].inOrder ? nextInOrder(boardOf(current, seat)) : given;
    const marked = hint ? withPart(current, seat, { hinted: true }) : current;
    return change({ ...match, current: marked }, { kind: 'hinted', seat, hint });
  });

/** On a shared board the clue shows for everyone. With a board each, only for whoever asked. */
export function showClue(match: Match, seat: number | null): Stepped {
  const { current, phase } = match;
  if (phase !== 'playing' || !current) return NOT_NOW;
  if (!current.card.clue) return refuse({ code: 'no-clue' });
  const shown =
    seat === null || formatOf(match).boards === 'shared'
      ? { ...current, clueShown: true }
      : withPart(current, seat, { clueShown: true });
  return change({ ...match, current: shown }, { kind: 'clue-shown', seat });
}

/** The evil host's change of word. The engine ignores one that would contradict an answer. */
export function swap(match: Match, secret: string): Stepped {
  const { current, phase } = match;
  if (phase !== 'playing' || !current) return NOT_NOW;
  return change({ ...match, current: { ...current, board: swapSecret(current.board, secret) } });
}

/** A race waits for a seat that is away, whose phone may only be asleep. The host can skip. */
export function endIfOver(match: Match, at: number): Stepped {
  const { current, seats } = match;
  const isOver =
    current &&
    seats.length > 0 &&
    seats.every(({ id }) => partOf(current, id).endedAt !== undefined);
  return isOver ? endRound(match, at, null) : change(match);
}

export function endRound(
  match: Match,
  at: number,
  cutShortBy: CurrentRound['cutShortBy'],
): Stepped {
  const { current, seats, played } = match;
  if (!current) return NOT_NOW;
  const outcomes = Object.fromEntries(
    seats.map(({ id }) => [id, outcomeOf(match, current, id, at)]),
  );
  const card = { ...current.card, text: current.board.setup.secret };
  return change(
    {
      ...match,
      phase: 'result',
      current: { ...current, cutShortBy },
      played: [...played, { card, outcomes }],
      seats: seats.map((seat) => ({
        ...seat,
        isVeiled: false,
        hasSet: seat.hasSet || seat.id === match.setter,
        tally: addOutcome(seat.tally, outcomes[seat.id]),
      })),
    },
    { kind: 'round-ended' },
  );
}
