/** The rooms' time. It stands still while no process can serve them, so an outage is on nobody's clock. */
import { OUTAGE_MS, type Store } from './store.js';

export class Clock {
  onOutage = (): void => {};
  private downMs = 0;
  private beatAt = 0;
  private beating: Promise<void> | undefined;
  private readonly store: Pick<Store, 'beat'>;

  constructor(store: Pick<Store, 'beat'>) {
    this.store = store;
  }

  now(): number {
    return Date.now() - this.downMs;
  }

  /** If so, there may have been an outage, and `now` is right only after the next beat. */
  get isStale(): boolean {
    return Date.now() - this.beatAt > OUTAGE_MS;
  }

  /** Rejects while the store is down. */
  beat(): Promise<void> {
    const at = Date.now();
    this.beating ??= this.store
      .beat(at)
      .then((downMs) => {
        const hasJumped = downMs !== this.downMs;
        [this.downMs, this.beatAt] = [downMs, at];
        if (hasJumped) this.onOutage();
      })
      .finally(() => {
        this.beating = undefined;
      });
    return this.beating;
  }
}
