/** A room is stored as a list of lines that only grows: how it was opened, then each request. */
export interface Store {
  /** Whether other processes may have players in the same rooms. */
  readonly isShared: boolean;
  /** How long a room is kept after its last use. */
  readonly keepMs: number;
  /** Adds the line if the room has exactly `length` lines, and says whether it did. */
  append(code: string, length: number, line: string): Promise<boolean>;
  read(code: string, from: number): Promise<string[]>;
  countRooms(): Promise<number>;
  /** Calls back when another process may have added to the room. Returns the way to stop. */
  watch(code: string, onChange: () => void): Promise<() => void>;
  close(): Promise<void>;
}

export const KEEP_MS = 24 * 60 * 60 * 1000;
