import type { Accepted, Refused } from '../../rooms/protocol.js';
import type { RoomChange } from '../../rooms/room.js';
import type { Metrics } from '../metrics.js';
import type { Clock } from './clock.js';
import type { Limits } from './limits.js';
import type { Registry } from './registry.js';
import type { Store } from './store.js';

/** What every connection shares. */
export interface Services {
  readonly store: Store;
  readonly clock: Clock;
  readonly registry: Registry;
  readonly limits: Limits;
  readonly metrics: Metrics | undefined;
  onFailure(error: unknown): void;
}

/** A reply before it is put into the client's protocol. */
export type Answer = Refused | (Accepted & { readonly change?: RoomChange });
