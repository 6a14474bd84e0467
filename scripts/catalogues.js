// Compiles locales/*.po into src/i18n/text: a typed module for each section of English, and three
// files of data for each locale. `node scripts/catalogues.js` does only that.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import compile from 'icu-minify/compile';
import { argumentsOf, isForTerminal } from './catalogue-faults.js';
import { catalogueCodes, readCatalogue, readEnglish } from './catalogue-files.js';
import { disguiseLetter } from './pseudo-locale.js';

const outDir = join(import.meta.dirname, '..', 'src', 'i18n', 'text');

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

function sectionsOf(messages) {
  const sections = {};
  for (const [id, message] of Object.entries(messages)) {
    const [section, key] = id.split('.');
    sections[section] = { ...sections[section], [key]: message };
  }
  return sections;
}

const partsIn = (parts) =>
  parts.flatMap((part) => [
    part,
    ...Object.values(part.options ?? {}).flatMap(({ value }) => partsIn(value)),
  ]);

/** Changes the source of each part of one type, from the last so that the offsets hold. */
const rewrite = (message, type, change) =>
  partsIn(parse(message, { captureLocation: true }))
    .filter((part) => part.type === type)
    .map(({ location }) => [location.start.offset, location.end.offset])
    .sort(([a], [b]) => b - a)
    .reduce(
      (text, [start, end]) =>
        text.slice(0, start) + change(text.slice(start, end)) + text.slice(end),
      message,
    );

/** Every Latin letter becomes an Arabic one, so whatever is still readable is not from a catalogue. */
const disguise = (message) =>
  rewrite(message, TYPE.literal, (text) => text.replace(/[a-z]/gi, disguiseLetter));

/** ICU shows a plain value as it is, so src/i18n/catalogue.ts gives each in the locale's form too. */
const withFormatting = (message) =>
  rewrite(message, TYPE.argument, (text) => text.replace(/\s*}/, '_}'));

const TYPES = { [TYPE.plural]: 'number', [TYPE.select]: 'string | boolean' };

function signatureOf(message) {
  const types = new Map();
  for (const { value: name, type } of argumentsOf(message))
    types.set(name, TYPES[type] ?? types.get(name) ?? 'string | number');
  const fields = Array.from(types, ([name, type]) => `${name}: ${type}`);
  return fields.length > 0 ? `(values: { ${fields.join('; ')} }) => string` : '() => string';
}

function writeSection(name, messages) {
  const fields = Object.entries(messages).map(
    ([key, message]) => `  readonly '${key}': ${signatureOf(message)};\n`,
  );
  writeFileSync(
    join(outDir, `${name}.js`),
    `import { section } from '../catalogue.js';\n` +
      `export const ${name}Text = section('${name}', ${JSON.stringify(mapValues(messages, compile))});\n`,
  );
  writeFileSync(
    join(outDir, `${name}.d.ts`),
    `export declare const ${name}Text: {\n${fields.join('')}};\n`,
  );
}

/** What Home and a new round of the journey can say. Every other screen waits for the rest. */
const FIRST = new RegExp(
  `^(${[
    '(app|home|journey|pack|play|spoken|theme|topic)\\..*',
    'album.stop',
    'game.(name|title|\\w+Title|welcome|countLabel|askLetter|clue|round|thinking|noHintLoaded)',
    'game.(hit|miss|repeatedHit|repeatedMiss|left|won|lost|reveal|earned)',
    'refusal.(many-characters|many-letters|not-a-letter|other-script|not-now|unavailable)',
  ].join('|')})$`,
);

/** Which of a locale's files holds a message. */
const partOf = (id) => (FIRST.test(id) ? 'first' : isForTerminal(id) ? 'terminal' : 'rest');

function writeLocale(code, compiled) {
  for (const part of ['first', 'rest', 'terminal']) {
    const own = Object.entries(compiled).filter(([id]) => partOf(id) === part);
    const json = JSON.stringify(sectionsOf(Object.fromEntries(own)));
    writeFileSync(join(outDir, 'locales', `${code}-${part}.json`), json);
  }
}

export function compileCatalogues() {
  rmSync(outDir, { recursive: true, force: true });
  mkdirSync(join(outDir, 'locales'), { recursive: true });
  const { messages } = readEnglish();
  for (const [name, section] of Object.entries(sectionsOf(messages))) writeSection(name, section);

  const translations = catalogueCodes()
    .filter((code) => code !== 'en')
    .map(readCatalogue);
  writeLocale('en', mapValues(messages, compile));
  for (const each of [
    ...translations,
    { code: 'ar-XB', messages: mapValues(messages, disguise) },
  ]) {
    const compiled = mapValues(each.messages, (message) => compile(withFormatting(message)));
    writeLocale(each.code, compiled);
  }
}

if (process.argv[1] === import.meta.filename) compileCatalogues();
