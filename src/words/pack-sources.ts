/** The packs' files. In the browser game, scripts/build-web.js replaces this table with addresses. */
const FILES = import.meta.glob<string>('../../packs/*.tsv', { query: '?raw', import: 'default' });

export const FILE_NAMES = Object.keys(FILES).map((path) =>
  path.slice('../../packs/'.length, -'.tsv'.length),
);

export const loadFile = async (name: string): Promise<string> =>
  (await FILES[`../../packs/${name}.tsv`]?.()) ?? '';
