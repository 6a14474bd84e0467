// Reads locales/*.po.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { po } from 'gettext-parser';

const root = join(import.meta.dirname, '..');

/** `messages` has the text for each id, and `isWhole` says that it is not only a player's. */
export function readCatalogue(code) {
  const source = readFileSync(join(root, 'locales', `${code}.po`));
  const { headers, translations } = po.parse(source, { validation: true });
  const messages = Object.values(translations[''])
    .filter(({ msgid, msgstr }) => msgid && msgstr[0])
    .map(({ msgid, msgstr }) => [msgid, msgstr[0]]);
  return { code, isWhole: headers['X-Covers'] === 'all', messages: Object.fromEntries(messages) };
}

export const catalogueCodes = () =>
  readdirSync(join(root, 'locales')).map((name) => basename(name, '.po'));

/** A pack's own title is its English message. A language's pack is named after the language. */
function packTitles() {
  const titles = readdirSync(join(root, 'packs')).flatMap((name) => {
    const [id, source] = [basename(name, '.tsv'), readFileSync(join(root, 'packs', name), 'utf8')];
    if (source.includes(`# lang: ${id}\n`)) return [];
    return [[`pack.${id}`, /^# title: (.*)/m.exec(source)[1]]];
  });
  return Object.fromEntries(titles);
}

export function readEnglish() {
  const english = readCatalogue('en');
  return { ...english, messages: { ...english.messages, ...packTitles() } };
}
