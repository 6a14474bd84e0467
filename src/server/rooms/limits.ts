/** docs/hosting.md lists these. Those for an address allow for a whole school behind it. */
import type { Socket } from 'socket.io';

export const MAX_ROOMS = 10_000;

/** An allowance that refills steadily. */
class Allowance {
  private left: number;
  private checkedAt = Date.now();
  private readonly most: number;
  private readonly perMs: number;

  constructor(most: number, perSecond: number) {
    this.left = most;
    this.most = most;
    this.perMs = perSecond / 1000;
  }

  hasSome(): boolean {
    const now = Date.now();
    this.left = Math.min(this.most, this.left + (now - this.checkedAt) * this.perMs);
    this.checkedAt = now;
    return this.left >= 1;
  }

  take(): boolean {
    if (!this.hasSome()) return false;
    this.left--;
    return true;
  }
}

export const socketLimits = () => ({
  messages: new Allowance(40, 10),
  wrongCodes: new Allowance(10, 1 / 6),
});

const addressLimits = () => ({
  wrongCodes: new Allowance(600, 5),
  rooms: new Allowance(300, 1 / 12),
});

const FORGET_ABOVE = 10_000;

export function limitsByAddress(): (address: string) => ReturnType<typeof addressLimits> {
  const known = new Map<string, ReturnType<typeof addressLimits>>();
  return (address) => {
    const limits = known.get(address) ?? addressLimits();
    known.delete(address);
    known.set(address, limits);
    const [oldest] = known.keys();
    if (known.size > FORGET_ABOVE && oldest) known.delete(oldest);
    return limits;
  };
}

/** A proxy adds its client last. Whatever comes before that is the client's own claim. */
export function addressOf({ address, headers }: Socket['handshake'], behindProxy: boolean): string {
  const forwarded = behindProxy ? String(headers['x-forwarded-for'] ?? '') : '';
  return forwarded.split(',').at(-1)?.trim() || address;
}
