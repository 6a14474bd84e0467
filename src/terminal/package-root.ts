import { join } from 'node:path';

/** A file that ships with the package. The build puts all of the command's code in dist/cli. */
export const packageFile = (...parts: string[]): string =>
  join(import.meta.dirname, '..', '..', ...parts);
