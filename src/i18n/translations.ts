/** Loads a locale's messages. The build splits them by where they are first needed. */
import type { Translation } from './catalogue.js';
import { loadFile } from './locale-files.js';

/** What a first visit can say, the rest of the browser game, and what only the terminal says. */
export type Part = 'first' | 'rest' | 'terminal';

export const loadTranslations = (code: string, parts: readonly Part[]): Promise<Translation[]> =>
  Promise.all(parts.map(async (part) => ({ code, messages: await loadFile(`${code}-${part}`) })));
