/** What a player has begun on their own device, and has not sent to the table. */
import type { Explainable } from './refusals.js';

/** The device's own reply to an input. `none` only hides the table's last news. */
export type Reply = 'none' | 'help' | 'cancelled' | 'not-yes-or-no' | 'where' | Explainable;

export interface Draft {
  /** The letter that is waiting for its spaces. */
  readonly letter?: string;
  readonly isSolving?: boolean;
  readonly hasLeft?: boolean;
  /** It stands until the table has news. */
  readonly reply?: Reply | undefined;
}

/** A hint is `failed` once the computer player has not loaded, until the next input. */
export type HintState = 'idle' | 'thinking' | 'failed';
