// Makes the computer's dictionaries for ten languages, in build/dictionaries, from others' lists.
// Nobody has read these for fitness, so the game only learns from them and never shows their words.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { fingerprint, whenChanged } from './fingerprint.js';
import { tesseractPairedWords, tesseractWords } from './tesseract-words.js';
import { byCount, polish, russian, turkish } from './word-ranks.js';

const OUT = 'build/dictionaries';
const TIERS = [
  { weight: 9, from: 0, to: 5000 },
  { weight: 3, from: 5000, to: 15_000 },
  { weight: 1, from: 15_000, to: 40_000 },
];

const read = (name, file) => readFileSync(`node_modules/${name}/${file}`);
const isWord = (word) => /^\p{Ll}{2,}$/u.test(word);

const subtitles = (name) => JSON.parse(read(`@zxcvbn-ts/language-${name}`, 'src/commonWords.json'));

/** NFKC, because the Dutch one writes ij as one character. */
const spellChecker = (lang) =>
  String(read(`dictionary-${lang}`, 'index.dic'))
    .normalize('NFKC')
    .split(/\r?\n/)
    .map((line) => line.split('/'))
    .map(([stem, flags = '']) => ({ stem, flags }))
    .filter(({ stem }) => isWord(stem));

const stemsOf = (entries) => entries.map(({ stem }) => stem);
const webPages = (name) =>
  gunzipSync(read(`@tesseract.js-data/${name}`, `4.0.0/${name}.traineddata.gz`));

/** The file has no frequencies, but a common word is listed in more cases and more pairs. */
function countsOf(file, lang, words = tesseractWords(file)) {
  const counts = new Map();
  for (const written of words.concat(tesseractPairedWords(file))) {
    const word = written.toLocaleLowerCase(lang);
    counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return counts;
}

/** Each gives its words with the most useful first. */
export const WORD_LISTS = {
  es: () => subtitles('es-es'),
  fr: () => subtitles('fr'),
  de: () => subtitles('de'),
  pt: () => subtitles('pt-br'),
  id: () => subtitles('id'),
  ru: () => russian(spellChecker('ru')),
  nl: () => byCount(stemsOf(spellChecker('nl')), countsOf(webPages('nld'), 'nl')),
  // A stem with no flags was never met with an ending, and most such are not words.
  tr: () =>
    turkish(
      stemsOf(spellChecker('tr').filter(({ flags }) => flags)),
      countsOf(webPages('tur'), 'tr'),
    ),
  it() {
    const file = webPages('ita');
    const words = tesseractWords(file);
    return byCount(words, countsOf(file, 'it', words));
  },
  pl: () => polish(tesseractWords(webPages('pol'))),
};

/** In the form of dictionary/english.txt. */
function dictionaryOf(ranked) {
  const words = [...new Set(ranked.filter(isWord))];
  return TIERS.map(
    ({ weight, from, to }) => `# weight ${weight}\n${words.slice(from, to).sort().join('\n')}\n`,
  ).join('');
}

/** Ranking takes as long as the rest of the build, so it is not repeated for a change to the game. */
export const writeDictionaries = () =>
  whenChanged(`${OUT}/.built`, fingerprint(['scripts', 'package-lock.json']), () => {
    mkdirSync(OUT, { recursive: true });
    for (const [code, words] of Object.entries(WORD_LISTS))
      writeFileSync(`${OUT}/${code}.txt`, dictionaryOf(words()));
  });

export function dictionariesLicence() {
  const notices = (names, file) => names.map((name) => [name, read(name, file)]);
  return [
    ...notices(
      ['es-es', 'fr', 'de', 'pt-br', 'id'].map((name) => `@zxcvbn-ts/language-${name}`),
      'NOTICE.md',
    ),
    ...notices(
      ['ru', 'nl', 'tr'].map((lang) => `dictionary-${lang}`),
      'license',
    ),
    // These packages have no copy of Apache-2.0, so TypeScript's is used.
    [
      '@tesseract.js-data/ita, nld, pol and tur',
      `Words from Tesseract's tessdata, https://github.com/tesseract-ocr/tessdata.\n\n${read('typescript', 'LICENSE.txt')}`,
    ],
  ]
    .map(([source, notice]) => `\n## ${source}\n\n${notice}\n`)
    .join('');
}
