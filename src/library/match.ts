/**
 * `hangman/match`. Everything here is a promise to other programs, so it is a narrow face on the
 * reducer, with types of its own. Players go by name, and the entries are dealt in order.
 */
import { accept, type Result } from '../engine/result.js';
import type { View } from '../engine/view.js';
import { andThen, change } from '../match/change.js';
import { formatOf } from '../match/formats.js';
import type { Match as State } from '../match/match.js';
import { standingsOf } from '../match/results.js';
import { boardFor } from '../match/set-up.js';
import { startMatch as seatPlayers, step } from '../match/step.js';
import { viewFor } from '../match/view.js';

const FORMATS = ['solo', 'teams', 'together', 'race', 'duel'] as const;
const MOVES = ['guess', 'solve', 'secret', 'clue', 'next', 'skip', 'finish'];
const USUAL_SPACES = 3;

export interface MatchSetup {
  readonly format: (typeof FORMATS)[number];
  readonly players: readonly string[];
  /** A round for each. A duel takes none, because its players set the secrets. */
  readonly entries?: readonly { readonly text: string; readonly clue?: string | undefined }[];
  readonly game?: 'solo' | 'spaces' | 'duel';
  readonly lang?: string;
  readonly misses?: number;
  readonly strictAccents?: boolean;
  readonly spacesAllowed?: number;
}

export type Move = (
  | { readonly kind: 'guess'; readonly text: string; readonly spaces?: readonly number[] }
  | { readonly kind: 'solve' | 'secret'; readonly text: string }
  | { readonly kind: 'clue' | 'next' | 'skip' | 'finish' }
) & { readonly player?: string; readonly at?: number };

export interface Standing {
  readonly name: string;
  readonly rank: number;
  readonly won: number;
  readonly misses: number;
  readonly score: number;
}

export interface MatchView {
  readonly phase: 'setting' | 'playing' | 'result' | 'finished';
  readonly round: number;
  /** Who is to set the secret, or to guess on a shared board. */
  readonly turn: string | null;
  readonly board: View | null;
  readonly clue: string | null;
  readonly standings: readonly Standing[];
}

export type MatchResult = Result<Match, { readonly code: string }>;

export interface Match {
  /** Returns the next match. This one never changes. */
  play(move: Move): MatchResult;
  /** With no player, what everyone may see. */
  view(player?: string): MatchView;
}

const refused = (code: string): MatchResult => ({ ok: false, refusal: { code } });

export function startMatch(setup: MatchSetup, at = 0): MatchResult {
  const { format, players, entries = [], lang = 'en', misses, strictAccents } = setup;
  if (!FORMATS.includes(format)) return refused('unknown-format');
  const isDealt = formatOf({ settings: setup }).secretFrom === 'deck';
  const { game = isDealt ? 'solo' : 'duel', spacesAllowed = USUAL_SPACES } = setup;
  const rounds = isDealt ? entries.length : undefined;
  const settings = { format, game, lang, misses, strictAccents, spacesAllowed, rounds };
  if (rounds === 0) return refused('no-entries');
  if (players.length === 0) return refused('too-few-seats');
  const cards = entries.map(({ text, clue }) => ({ text, clue }));
  // A duel has no secret yet, so its rules are tried on a stand-in.
  for (const card of isDealt ? cards : [{ text: 'a' }]) {
    const board = boardFor(settings, card);
    if (!board.ok) return board;
  }

  // No seat has the id 0, so a stranger is refused.
  const seatOf = (player: string): number => players.indexOf(player) + 1;
  const nameOf = (seat: number | null): string | null => players[(seat ?? 0) - 1] ?? null;

  function play(state: State, { player, ...move }: Move): MatchResult {
    if (!MOVES.includes(move.kind)) return refused('unknown-move');
    const seat = player === undefined ? undefined : seatOf(player);
    const stepped = andThen(step(state, { ...move, seat }), (next) => {
      const card = next.phase === 'dealing' && cards[next.played.length];
      return card ? step(next, { kind: 'deal', card, at: move.at }) : change(next);
    });
    if (!stepped.ok) return stepped;
    const { match } = stepped.value;
    return accept({ play: (next) => play(match, next), view: (name) => view(match, name) });
  }

  function view(state: State, player: string | undefined): MatchView {
    const seat = (player !== undefined && seatOf(player)) || null;
    const { phase, roundNumber, turn, setter, board, clue } = viewFor(state, seat);
    return {
      // With these settings and moves, it rests in no other phase.
      phase: phase as MatchView['phase'],
      round: roundNumber,
      turn: nameOf(phase === 'setting' ? setter : phase === 'playing' ? turn : null),
      board,
      clue,
      standings: standingsOf(state).map(({ id, rank, won, misses, score }) => ({
        name: nameOf(id) ?? '',
        ...{ rank, won, misses, score },
      })),
    };
  }

  const lobby = seatPlayers(settings, players);
  return lobby.ok ? play(lobby.value, { kind: 'next', at }) : lobby;
}
