import { fileText } from '../../i18n/text/file.js';

/** An expected way to fail: the command prints the message, with no stack, and exits. */
export class Failure extends Error {
  readonly status: number;
  /** A further line, on what to do about it. */
  advice = '';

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

export const unusable = (path: string, cause: string): Failure =>
  new Failure(fileText.unusable({ path, cause }));

/** `code` is a system error's. */
export const unreadable = (path: string, code: string): Failure =>
  unusable(path, fileText.systemError({ code }));
