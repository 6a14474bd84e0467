// Compares the languages' letters and picture words with Unicode's CLDR. Its data is 90 MB, so it is
// no dependency. CONTRIBUTING.md has the commands. A code as an argument lists that pack's words too.
import { readFileSync } from 'node:fs';

const json = (path) => JSON.parse(readFileSync(path, 'utf8'));
const [languages, scripts] = ['languages', 'scripts'].map((name) =>
  json(`src/languages/${name}.json`),
);
const { startRound, viewOf } = await import('../dist/lib/engine.js');
const { loadPack } = await import('../dist/lib/packs.js');

/** CLDR keeps Bokmål under Norwegian. */
const inCldr = (lang) => (lang === 'nb' ? 'no' : lang);

/** Single letters only: a digraph such as {ch} is played as two, and a range is of syllables or kanji. */
const lettersIn = (set, lang) =>
  [...set.replace(/\{.*?\}|.-./g, '').toLocaleLowerCase(lang)].filter((each) =>
    /\p{L}/u.test(each),
  );

function compareLetters(lang, word) {
  const path = `node_modules/cldr-misc-full/main/${inCldr(lang)}/characters.json`;
  const { index, exemplarCharacters } = json(path).main[inCldr(lang)].characters;
  const keysWith = (strictAccents) =>
    viewOf(startRound({ game: 'duel', secret: word, lang, strictAccents }).value).keys.map(
      ({ key }) => key,
    );
  const lacking = (set, keys) =>
    lettersIn(set, lang)
      .filter((letter) => !keys.includes(letter))
      .join('');
  const { hasAccents } = scripts[languages[lang].script];
  return {
    'headings with no key': lacking(index, keysWith(false)),
    'letters with no strict key': hasAccents ? lacking(exemplarCharacters, keysWith(true)) : '',
  };
}

function unnamedWords(lang, entries) {
  const path = `node_modules/cldr-annotations-full/annotations/${inCldr(lang)}/annotations.json`;
  const { annotations } = json(path).annotations;
  const namesOf = (picture) =>
    Object.values(annotations[picture.replaceAll('\ufe0f', '')] ?? {}).flat();
  return entries
    .filter(
      ({ text, clue }) =>
        !namesOf(clue).join().toLocaleLowerCase(lang).includes(text.toLocaleLowerCase(lang)),
    )
    .map(({ text, clue }) => `${clue} ${text} (${namesOf(clue).at(-1) ?? ''})`);
}

const [only] = process.argv.slice(2);
const rows = {};
for (const lang of only ? [only] : Object.keys(languages)) {
  const { entries } = await loadPack(lang);
  const unnamed = unnamedWords(lang, entries);
  rows[lang] = {
    words: entries.length,
    'not among its names': unnamed.length,
    ...compareLetters(lang, entries[0].text),
  };
  if (only) console.log(unnamed.join('\n'));
}
console.table(rows);
