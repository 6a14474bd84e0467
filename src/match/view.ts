/** What one seat may see. It is the only way out of a match, and is built field by field. */
import type { Turn } from '../engine/round.js';
import { RULES } from '../engine/rules.js';
import { type View, viewOf } from '../engine/view.js';
import type { Card } from './actions.js';
import type { MatchEvent } from './change.js';
import { formatOf } from './formats.js';
import {
  boardOf,
  type CurrentRound,
  type Interview,
  type Match,
  type Outcome,
  type Phase,
  type PlayedRound,
  partOf,
  roundsPlanned,
} from './match.js';
import { hadHint, isWin } from './results.js';
import { interviewBoard } from './reverse.js';
import { goBack } from './set-up.js';
import type { Settings } from './settings.js';
import { roundDeadline, turnDeadline } from './turns.js';

export interface SeatView {
  /** Null for the screen that everyone can see, such as a projector. */
  readonly you: number | null;
  readonly settings: Settings;
  readonly phase: Phase;
  readonly roundId: number;
  /** From 1, and 0 in the lobby. */
  readonly roundNumber: number;
  /** Null if the players decide. */
  readonly rounds: number | null;
  readonly turn: number | null;
  readonly setter: number | null;
  readonly passedOver: Match['passedOver'];
  /** Who made the last guess on a shared board. */
  readonly lastBy: number | null;
  /** In milliseconds, for the round and for the turn. */
  readonly timeLeft: number | null;
  readonly turnTimeLeft: number | null;
  /** What ended a round that was not played out. */
  readonly cutShortBy: CurrentRound['cutShortBy'];
  readonly board: View | null;
  readonly hasClue: boolean;
  /** Null until it is asked for or the round is over, unless it is always shown. */
  readonly clue: string | null;
  /** The secret, in testing mode only. */
  readonly spoiler: string | null;
  /** The secret, where the guesser is meant to hear it. */
  readonly told: string | null;
  readonly interview: Interview | null;
  /** Whether `back` would take back the round's set-up. */
  readonly mayGoBack: boolean;
  /** How the round went for this seat, once it is over. */
  readonly outcome: Outcome | null;
  /** Whether the round had a hint, once it is over. */
  readonly hinted: boolean;
  /** This seat's, or everyone's where they win together or this is the shared screen. */
  readonly totals: { readonly played: number; readonly won: number; readonly score: number };
  /** Once the match has finished: the cards that this seat was dealt and didn't solve. */
  readonly missed: readonly Card[];
  /** For the shared screen, from the end of a match until the next one starts. */
  readonly results: readonly PlayedRound[] | null;
}

export function viewFor(match: Match, you: number | null, now = 0): SeatView {
  const { settings, phase, roundId, played, turn, setter, interview } = match;
  // While the setter chooses the misses, even the secret's length is theirs alone.
  const current = phase === 'choosing-misses' ? null : match.current;
  const until = (time: number | null): number | null => time && Math.max(0, time - now);
  const isOver = phase === 'result' || phase === 'finished';
  const { isAdaptive, readsAloud, secretFrom } = formatOf(match);
  const isTold = RULES[settings.game].inOrder || readsAloud;
  const isClueFree = isOver || isTold || isAdaptive;
  const showsClue = current && (isClueFree || current.clueShown || partOf(current, you).clueShown);
  const maySpoil = settings.testingMode && secretFrom === 'deck';
  const hasResults = phase === 'finished' || (phase === 'lobby' && played.length > 0);
  return {
    you,
    settings,
    phase,
    roundId,
    roundNumber: phase === 'lobby' ? 0 : played.length + Number(!isOver),
    rounds: roundsPlanned(match),
    turn,
    setter,
    passedOver: match.passedOver,
    lastBy: current?.lastBy ?? null,
    timeLeft: until(roundDeadline(match)),
    turnTimeLeft: until(turnDeadline(match)),
    cutShortBy: current?.cutShortBy ?? null,
    board: current
      ? boardView(current, you, isOver)
      : interview && interviewBoard(settings, interview),
    hasClue: Boolean(current?.card.clue),
    clue: (showsClue && current.card.clue) || null,
    spoiler: (maySpoil && current?.board.setup.secret) || null,
    told: (isTold && current?.board.setup.secret) || null,
    interview,
    mayGoBack: goBack(match).ok,
    outcome: (phase === 'result' && you !== null && played.at(-1)?.outcomes[you]) || null,
    hinted: isOver && current !== null && hadHint(match, current, you),
    totals: totalsFor(match, you),
    missed: you !== null && phase === 'finished' ? missedBy(match, you) : [],
    results: you === null && hasResults ? played : null,
  };
}

/** A hint is private. With a board each, so is all that a seat does. */
export function eventsFor(
  match: Match,
  events: readonly MatchEvent[],
  you: number | null,
): MatchEvent[] {
  const isShared = formatOf(match).boards === 'shared';
  return events.filter(
    (event) => !('seat' in event) || event.seat === you || (isShared && event.kind !== 'hinted'),
  );
}

/** A right answer is the secret. */
const withoutAnswer = (turn: Turn): Turn => (turn.kind === 'solve' ? { ...turn, text: '' } : turn);

function boardView(current: CurrentRound, you: number | null, isOver: boolean): View {
  const board = viewOf(boardOf(current, you));
  if (board.status === 'playing') {
    // If the round is over even so, the time ran out or the host moved on.
    return isOver
      ? { ...board, status: 'lost', score: board.score && 0, secret: current.board.setup.secret }
      : board;
  }
  if (isOver) return board;
  // Others are still playing the same secret.
  return {
    ...board,
    secret: null,
    turns: board.turns.map(withoutAnswer),
    lastTurn: board.lastTurn && withoutAnswer(board.lastTurn),
  };
}

function totalsFor(match: Match, you: number | null): SeatView['totals'] {
  const { played, seats } = match;
  if (you !== null && formatOf(match).wonBy === 'finisher') {
    const { won = 0, score = 0 } = seats.find(({ id }) => id === you)?.tally ?? {};
    return { played: played.length, won, score };
  }
  const wins = played.flatMap(({ outcomes }) => Object.values(outcomes).find(isWin) ?? []);
  const score = wins.reduce((sum, win) => sum + win.score, 0);
  return { played: played.length, won: wins.length, score };
}

function missedBy({ played }: Match, you: number): Card[] {
  const missed = played.filter(({ outcomes }) =>
    ['lost', 'unfinished', 'absent'].includes(outcomes[you]?.result ?? ''),
  );
  return [...new Map(missed.map(({ card }) => [card.text, card])).values()];
}
