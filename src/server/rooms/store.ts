import { isUtf8 } from 'node:buffer';
import type { RateLimiterAbstract } from 'rate-limiter-flexible';
import type { Kind } from '../../rooms/codes.js';

export interface Rate {
  readonly points: number;
  /** In seconds. */
  readonly duration: number;
}

/** A room is stored as a list of lines that only grows: how it was opened, then each request. */
export interface Store {
  /** Whether other processes may have players in the same rooms. */
  readonly isShared: boolean;
  /** The length of the days for which rooms and homework are kept. */
  readonly dayMs: number;
  /** Whether its file is known to be damaged, though some rooms may still play. */
  readonly isCorrupt: boolean;
  /** Adds the line if the room has exactly `length` lines, and says whether it did. */
  append(code: string, length: number, line: string): Promise<boolean>;
  /** A line that is damaged comes back empty. */
  read(code: string, from: number, count: number): Promise<string[]>;
  count(kind: Kind): Promise<number>;
  /** Notes a use that adds no line. */
  touch(code: string): Promise<void>;
  remove(code: string): Promise<void>;
  /** Notes that rooms are being served, and returns for how long, in all, they have not been. */
  beat(now: number): Promise<number>;
  /** Calls back when another process may have changed the room. Returns the way to stop. */
  watch(code: string, onChange: () => void): Promise<() => void>;
  /** An allowance that every process on the store shares. */
  limiter(name: string, rate: Rate): RateLimiterAbstract;
  close(): Promise<void>;
}

export const DAY_MS = 24 * 60 * 60 * 1000;

export const BEAT_MS = 500;
/** A longer gap between beats is an outage, from when the next one was due. */
export const OUTAGE_MS = 1500;

export const lineFrom = (bytes: Buffer): string => (isUtf8(bytes) ? bytes.toString() : '');
