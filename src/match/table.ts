/** Where a match is played. A screen can't tell a table on this device from one in a room. */
import type { Action } from './actions.js';
import type { MatchEvent, MatchRefusal } from './change.js';
import type { Standing } from './results.js';
import type { SeatView } from './view.js';

/** The deck or the computer player could not be loaded. */
export type Unavailable = { readonly code: 'unavailable' };

export interface TableState<Reason = MatchRefusal | Unavailable> {
  readonly view: SeatView;
  readonly standings: readonly Standing[];
  /** What has just happened, or why the last action was refused. */
  readonly events: readonly MatchEvent[];
  readonly refusal: Reason | null;
  /** Rises whenever those two are set, so that the same news twice can be told apart. */
  readonly news: number;
}

export interface Table<Reason = MatchRefusal | Unavailable> {
  /** Whether every seat is at this device, which is then its own host. */
  readonly isLocal: boolean;
  readonly state: TableState<Reason>;
  /** Resolves once the action has been taken or refused. Actions are taken in order. */
  send(action: Action): Promise<void>;
  /** Goes on with whatever is stuck, such as a deal that failed or a connection that dropped. */
  wake(): Promise<void>;
  /** Called after every change of `state`. */
  onChange: () => void;
}
