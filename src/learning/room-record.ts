import type { SeatView } from '../match/view.js';
import { type RoundRecord, recordFrom } from './record.js';

/** In a room each player has a device, so the round is their own even where the board is shared. */
export function recordInRoom(view: SeatView, profile: string, at: number): RoundRecord | undefined {
  const { board, outcome, clue, hinted, you, setter } = view;
  if (!board || !outcome || you === setter) return undefined;
  const won = outcome.result === 'solved';
  return recordFrom(
    board,
    { clue: clue ?? undefined },
    { profile, at, format: 'room', won, hinted },
  );
}
