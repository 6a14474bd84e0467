/** An expected way to fail: the command prints the message, with no stack, and exits. */
export class Failure extends Error {
  readonly status: number;

  constructor(message: string, status = 1) {
    super(message);
    this.status = status;
  }
}

export const WRONG_USAGE = 2;

export const wrongUsage = (message: string): Failure => new Failure(message, WRONG_USAGE);

/** The `ENOENT` of a system error. */
export const errorCode = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : String(error);
