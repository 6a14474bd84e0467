// Orders words that come without frequencies, so that those a player would set come first:
// common nouns, in the form that a dictionary gives.

const rankedBy = (words, score) =>
  words
    .map((word) => [word, score(word)])
    .sort((a, b) => b[1] - a[1])
    .map(([word]) => word);

/** Counts how many of the endings make another known word from the stem. */
const countEndings = (known, word, stem, endings) =>
  endings.filter((ending) => stem + ending !== word && known.has(stem + ending)).length;

/** @param counts How often the web pages list each word. */
export const byCount = (words, counts) =>
  rankedBy(
    words.filter((word) => counts.has(word)),
    (word) => counts.get(word),
  );

export function turkish(stems, counts) {
  const ranked = byCount(stems, counts);
  const hasPlural = (word) => counts.has(`${word}ler`) || counts.has(`${word}lar`);
  return [...ranked.filter(hasPlural), ...ranked, ...stems];
}

const POLISH_CASES = 'a u em iem ów ę ą y i ami ach om owi ie'.split(' ');
const POLISH_MASCULINE = ['em', 'iem', 'ów'];
const POLISH_SOFT = { ś: 'si', ń: 'ni', ć: 'ci', ź: 'zi' };

const polishStems = (word) =>
  /[aoe]$/.test(word)
    ? [word.slice(0, -1)]
    : [
        word,
        word.replace(/i?e([^aeiouy])$/, '$1'),
        word.replace(/ó([^aeiouy]+)$/, 'o$1'),
        word.replace(/[śńćź]$/, (letter) => POLISH_SOFT[letter]),
      ];

/** A common noun is met in many of its cases, and in headings, which have capitals. */
export function polish(written) {
  const known = new Set(written);
  const isDeclined = (word, stem = word.slice(0, -1)) =>
    /[aeiuyąę]$/.test(word) &&
    known.has(stem) &&
    countEndings(known, word, stem, POLISH_MASCULINE) > 0;
  const cases = (word) =>
    Math.max(...polishStems(word).map((stem) => countEndings(known, word, stem, POLISH_CASES)));
  const headings = (word) =>
    known.has(word[0].toUpperCase() + word.slice(1)) + known.has(word.toUpperCase());
  return rankedBy(
    [...known].filter(
      (word) => /^(?=.*[aeiouyąęó])[a-ząćęłńóśźż]{3,}$/.test(word) && !isDeclined(word),
    ),
    (word) => 2 * headings(word) + Math.min(cases(word), 5),
  );
}

/** The spell checker's flags for the declensions. */
const RUSSIAN_NOUN = /^[EFGHIJKN]+$/;
const RUSSIAN_SUFFIXES =
  'ик ок ек ка очка ечка ушка ёнок онок ий ый ной ный овый евый иный чик ица ище ина ник ница'.split(
    ' ',
  );

function russianStems(word) {
  const stem = word.replace(/[аяоеьый]$/, '');
  const softened = stem.replace(/[кгх]$/, (letter) => ({ к: 'ч', г: 'ж', х: 'ш' })[letter]);
  return [...new Set([stem, softened, stem.replace(/к$/, '')])];
}

/** A common noun has diminutives and adjectives. Spelling alone finds a long word, so it can wait. */
export function russian(entries) {
  const known = new Set(entries.map(({ stem }) => stem));
  const nouns = new Set(
    entries.filter(({ flags }) => RUSSIAN_NOUN.test(flags)).map(({ stem }) => stem),
  );
  const relatives = (word) =>
    russianStems(word).reduce(
      (sum, stem) => sum + countEndings(known, word, stem, RUSSIAN_SUFFIXES),
      0,
    );
  return rankedBy(
    [...known],
    (word) => 3 * nouns.has(word) + Math.min(relatives(word), 3) - word.length / 2,
  );
}
