// Compiles locales/*.po into src/i18n/text: a typed module for each section of English, and one
// module for each other locale. `node scripts/catalogues.js` does only that.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/compile-module.js';
import { parse } from '@messageformat/parser';
import { po } from 'gettext-parser';
import { disguiseLetter } from './pseudo-locale.js';

const root = join(import.meta.dirname, '..');
const outDir = join(root, 'src', 'i18n', 'text');

function readCatalogue(name) {
  const { headers, translations } = po.parse(readFileSync(join(root, 'locales', name)), {
    validation: true,
  });
  const sections = {};
  for (const { msgid, msgstr } of Object.values(translations[''])) {
    const [section, key] = msgid.split('.');
    if (key && msgstr[0]) sections[section] = { ...sections[section], [key]: msgstr[0] };
  }
  return { code: basename(name, '.po'), direction: headers['X-Direction'] ?? 'ltr', sections };
}

/** A pack's own title is its English message, so a new pack needs no line in a catalogue. */
const packTitles = () =>
  Object.fromEntries(
    readdirSync(join(root, 'packs')).map((name) => [
      basename(name, '.tsv'),
      /^# title: (.*)/m.exec(readFileSync(join(root, 'packs', name), 'utf8'))[1],
    ]),
  );

const tokensIn = (tokens) =>
  tokens.flatMap((token) => [
    token,
    ...(token.cases ?? []).flatMap((each) => tokensIn(each.tokens)),
  ]);

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** Every Latin letter becomes an Arabic one, so whatever is still readable is not from a catalogue. */
function disguise(message) {
  const texts = tokensIn(parse(message)).filter(({ type }) => type === 'content');
  const isText = (at) =>
    texts.some(({ ctx }) => at >= ctx.offset && at < ctx.offset + ctx.text.length);
  return message.replace(/[a-z]/gi, (letter, at) => (isText(at) ? disguiseLetter(letter) : letter));
}

const pseudoLocale = ({ sections }) => ({
  code: 'ar-XB',
  direction: 'rtl',
  sections: mapValues(sections, (messages) => mapValues(messages, disguise)),
});

const TYPES = { plural: 'number', selectordinal: 'number', select: 'string | boolean' };

function signatureOf(message) {
  const types = new Map();
  for (const { arg, type } of tokensIn(parse(message))) {
    if (arg) types.set(arg, TYPES[type] ?? types.get(arg) ?? 'string | number');
  }
  const fields = Array.from(types, ([name, type]) => `${name}: ${type}`);
  return fields.length > 0 ? `(values: { ${fields.join('; ')} }) => string` : '() => string';
}

// With no prototype, V8 builds a large object as a table, which is much quicker to start.
const compile = (code, messages) =>
  compileModule(new MessageFormat(code), messages).replace(
    'export default {',
    'const messages = { __proto__: null,',
  );

function writeSection(name, messages) {
  const fields = Object.entries(messages).map(
    ([key, message]) => `  readonly '${key}': ${signatureOf(message)};\n`,
  );
  writeFileSync(
    join(outDir, `${name}.js`),
    `import { section } from '../catalogue.js';\n${compile('en', messages)};\n` +
      `export const ${name}Text = section('${name}', messages);\n`,
  );
  writeFileSync(
    join(outDir, `${name}.d.ts`),
    `export declare const ${name}Text: {\n${fields.join('')}};\n`,
  );
}

export function compileCatalogues() {
  rmSync(outDir, { recursive: true, force: true });
  mkdirSync(join(outDir, 'locales'), { recursive: true });
  const catalogues = readdirSync(join(root, 'locales')).map(readCatalogue);
  const english = catalogues.find(({ code }) => code === 'en');
  english.sections.pack = packTitles();
  for (const [name, messages] of Object.entries(english.sections)) writeSection(name, messages);

  const others = [...catalogues.filter((each) => each !== english), pseudoLocale(english)];
  for (const { code, direction, sections } of others) {
    writeFileSync(
      join(outDir, 'locales', `${code}.js`),
      `${compile(code, sections)};\nexport default { direction: '${direction}', messages };\n`,
    );
  }
}

if (process.argv[1] === import.meta.filename) compileCatalogues();
