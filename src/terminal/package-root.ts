import { join } from 'node:path';

/** A file that ships with the package. It is two folders up from both src/terminal and dist/cli. */
export const packageFile = (...parts: string[]): string =>
  join(import.meta.dirname, '..', '..', ...parts);
