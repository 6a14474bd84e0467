/** From asking for a round to its first guess: the secret, and then any limit that players choose. */
import type { Result } from '../engine/result.js';
import { type Round, startRound } from '../engine/round.js';
import { RULES } from '../engine/rules.js';
import type { Card } from './actions.js';
import { change, NOT_NOW, refuse, type Stepped } from './change.js';
import { formatOf } from './formats.js';
import { type CurrentRound, type Match, NO_TALLY } from './match.js';
import type { Settings } from './settings.js';
import { nextSetter, withFirstTurn } from './turns.js';

const FIRST_PHASE = { deck: 'dealing', setter: 'setting', head: 'describing' } as const;

export function nextRound(match: Match): Stepped {
  const { secretFrom, minSeats } = formatOf(match);
  if (match.seats.length < minSeats) return refuse({ code: 'too-few-seats', min: minSeats });
  const isFirst = match.phase === 'lobby';
  const seats = isFirst
    ? match.seats.map((seat) => ({ ...seat, tally: NO_TALLY, hasSet: false }))
    : match.seats;
  return change({
    ...match,
    phase: FIRST_PHASE[secretFrom],
    roundId: match.roundId + 1,
    played: isFirst ? [] : match.played,
    seats,
    current: null,
    interview: null,
    setter: secretFrom === 'setter' ? nextSetter({ ...match, seats }) : null,
    passedOver: null,
    before: undefined,
  });
}

/** The board that a card starts from, or why it can't be played. */
export function boardFor(settings: Settings, card: Card): Result<Round> {
  const { game, misses = card.misses, spacesAllowed, letterRules } = settings;
  const { text: secret, lang = settings.lang, strictAccents = settings.strictAccents } = card;
  const board = startRound({ game, secret, misses, lang, strictAccents, letterRules });
  if (!board.ok || !RULES[game].positional || spacesAllowed === undefined) return board;
  const most = Math.min(spacesAllowed, board.value.keys.length);
  return startRound({ ...board.value.setup, spacesAllowed: most });
}

/** Takes the round's secret, from the deck or from the setter. */
export function takeCard(match: Match, card: Card, at: number): Stepped {
  const board = boardFor(match.settings, card);
  if (!board.ok) return board;
  const current = {
    card,
    board: board.value,
    startedAt: at,
    clueShown: false,
    parts: {},
    lastBy: null,
    cutShortBy: null,
  };
  return match.phase === 'setting' && match.settings.asksMisses
    ? change({ ...match, phase: 'choosing-misses', current })
    : showBoard(match, current, at);
}

export function choose(match: Match, number: number, at: number): Stepped {
  const { phase, current } = match;
  if (!current || (phase !== 'choosing-misses' && phase !== 'choosing-spaces')) return NOT_NOW;
  const limit = phase === 'choosing-misses' ? 'misses' : 'spacesAllowed';
  const board = startRound({ ...current.board.setup, [limit]: number });
  if (!board.ok) return board;
  const chosen = { ...current, board: board.value, startedAt: at };
  return phase === 'choosing-misses'
    ? showBoard(match, chosen, at)
    : change({ ...match, phase: 'playing', current: chosen, turnStartedAt: at });
}

const asksSpaces = ({ game, spacesAllowed }: Settings): boolean =>
  RULES[game].positional && spacesAllowed === undefined;

function showBoard(match: Match, current: CurrentRound, at: number): Stepped {
  const phase = asksSpaces(match.settings) ? 'choosing-spaces' : 'playing';
  return change(withFirstTurn({ ...match, phase, current, turnStartedAt: at }), {
    kind: 'round-began',
  });
}

/** Takes back a move where that is allowed, or else the secret or the spaces allowed, until the first guess or hint. */
export function goBack(match: Match): Stepped {
  const { phase, current, settings, before } = match;
  if (before && phase !== 'finished') return change(before, { kind: 'move-undone' });
  if (phase === 'choosing-misses') return change({ ...match, phase: 'setting', current: null });
  if (phase !== 'playing' || !current) return NOT_NOW;
  if (Object.values(current.parts).some((part) => part.hasGuessed || part.hinted)) return NOT_NOW;
  if (asksSpaces(settings)) return change({ ...match, phase: 'choosing-spaces' });
  if (formatOf(match).secretFrom !== 'setter') return NOT_NOW;
  return change({ ...match, phase: 'setting', current: null });
}
