/** The sheets of pictures. In the browser game, scripts/build-web.js replaces this table with addresses. */
type Sheet = Readonly<Record<string, string>>;

const FILES = import.meta.glob<Sheet>('../../../build/pictures/*.json', { import: 'default' });

export const loadFile = async (name: string): Promise<Sheet> =>
  (await FILES[`../../../build/pictures/${name}.json`]?.()) ?? {};
