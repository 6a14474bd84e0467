/** How far a picture's story has come. Hits move it on, misses get in its way, and a win pays off. */
import type { Status } from '../engine/round.js';
import type { View } from '../engine/view.js';

export interface Moment {
  /** The share of the blanks that has been uncovered, from 0 to 1. */
  readonly progress: number;
  readonly misses: number;
  readonly missesAllowed: number;
  readonly status: Status;
}

export function momentOf({ board, turns, missesAllowed, missesLeft, status }: View): Moment {
  const found = new Set(turns.flatMap((turn) => turn.found)).size;
  const blanks = board.filter(({ kind }) => kind === 'blank').length;
  const progress = status === 'won' ? 1 : found / (found + blanks);
  return { progress, misses: missesAllowed - missesLeft, missesAllowed, status };
}

/** How many of a row of pieces show at a share from 0 to 1: one as soon as it begins, and all only at its end. */
export const piecesAt = (pieces: number, share: number): number =>
  share >= 1 ? pieces : Math.min(pieces - 1, Math.ceil(share * pieces - 1e-9));
