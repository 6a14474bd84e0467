/** How a round, and a match, came out. */
import { RULES } from '../engine/rules.js';
import { type View, wordsOf } from '../engine/view.js';
import { gameText } from '../i18n/text/game.js';
import { starsFor } from '../learning/stars.js';
import { formatOf } from '../match/formats.js';
import type { Situation } from './questions.js';
import { nameOf, type StandingRow, winnersOf } from './standings.js';

export interface RoundEnding {
  readonly verdict: string;
  /** `plain` for whoever did not play the board, and where it was not played out. */
  readonly tone: 'won' | 'lost' | 'plain';
  readonly reveal: string;
  /** Who takes the round, and whether it had a hint. */
  readonly remarks: readonly string[];
  /** What the word earned, where it is one player's own. */
  readonly stars: number | null;
  /** The round's score and the total, in a game that has them, or its stars on the journey. */
  readonly scores: readonly string[];
}

/** On one device a duel is played for its own sake. In a room every match has standings. */
export const hasStandings = ({ view, isLocal }: Situation): boolean =>
  !isLocal || formatOf(view).hasStandings;

export function roundEndingOf(situation: Situation): RoundEnding | null {
  const { view, standings } = situation;
  const { board, lastBy, hinted, totals } = view;
  if (!board?.secret) return null;
  const { game, secret, score, status } = board;
  const hasWinner =
    hasStandings(situation) &&
    formatOf(view).wonBy === 'finisher' &&
    status === 'won' &&
    lastBy !== null;
  const earns = !hasStandings(situation) && RULES[game].secretFrom === 'deck';
  const misses = board.missesAllowed - board.missesLeft;
  const stars = earns ? starsFor({ game, won: status === 'won', misses, hinted }) : null;
  const starLines = stars && formatOf(view).isAdaptive ? [gameText.earned({ stars })] : [];
  return {
    ...verdictOf(situation, board),
    reveal: gameText.reveal({ words: wordsOf(board.board).length, secret }),
    remarks: [
      ...(hasWinner ? [gameText.roundWinner({ name: nameOf(standings, lastBy) })] : []),
      ...(hinted ? [gameText.withHint()] : []),
    ],
    stars,
    scores:
      score === null ? starLines : [gameText.roundScore({ score }), gameText.totalScore(totals)],
  };
}

function verdictOf(
  { view, standings, isLocal }: Situation,
  board: View,
): Pick<RoundEnding, 'verdict' | 'tone'> {
  const { you, setter, cutShortBy, outcome } = view;
  const isWon = board.status === 'won';
  const plain = (verdict: string) => ({ verdict, tone: 'plain' }) as const;
  // Running out of time, or being skipped by a host, is not losing.
  if (!isLocal && !isWon && board.missesLeft > 0)
    return plain(cutShortBy === 'time' ? gameText.timeUp() : gameText.roundOver());
  const tookPart =
    outcome &&
    you !== setter &&
    (outcome.result !== 'absent' || formatOf(view).wonBy === 'everyone');
  if (isLocal || tookPart)
    return { verdict: gameText[isWon ? 'won' : 'lost'](board), tone: isWon ? 'won' : 'lost' };
  if (isWon) return plain(gameText.solved());
  if (setter === null) return plain(gameText.notSolved());
  return plain(
    you === setter
      ? gameText.youStumped()
      : gameText.stumpedBy({ name: nameOf(standings, setter) }),
  );
}

/** The match so far, in a sentence. Empty where there is nothing to sum up. */
export function summaryOf(situation: Situation, rows: readonly StandingRow[]): string {
  const { view } = situation;
  const { totals, settings } = view;
  if (totals.played === 0) return '';
  if (hasStandings(situation)) return winnersOf(rows, view);
  return formatOf(view).secretFrom === 'deck'
    ? gameText.wonOf({ ...totals, scored: RULES[settings.game].scored })
    : '';
}
