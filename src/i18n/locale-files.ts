/** The compiled catalogues. In the browser game, scripts/build-web.js replaces this table with addresses. */
import type { Messages } from './catalogue.js';

const FILES = import.meta.glob<Messages>('./text/locales/*.json', { import: 'default' });

/** `name` is a locale's code and a part, as in `de-first`. */
export const loadFile = async (name: string): Promise<Messages> =>
  (await FILES[`./text/locales/${name}.json`]?.()) ?? {};
