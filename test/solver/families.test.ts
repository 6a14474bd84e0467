import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Families } from '../../src/solver/families.js';
import { buildLexicon } from '../../src/solver/lexicon.js';

const wordsOfOneLength = fc.integer({ min: 1, max: 31 }).chain((length) => {
  const word = fc.string({ unit: fc.constantFrom(...'abc'), minLength: length, maxLength: length });
  return fc.array(word, { minLength: 1, maxLength: 60, size: 'max' });
});

function familiesOf(texts) {
  const { words, alphabet } = buildLexicon(texts, { lang: 'en', strictAccents: false });
  const pattern = { blanks: [...Array(texts[0].length).keys()], size: alphabet.length };
  return { words, alphabet, families: new Families(words, pattern) };
}

test('a letter splits the words by exactly its places', () => {
  fc.assert(
    fc.property(wordsOfOneLength, (texts) => {
      const { words, alphabet, families } = familiesOf(texts);
      const letter = alphabet.indexOf('a');
      const missedEnd = families.split(0, words.length, letter);
      const places = words.map((_, at) => words[families.wordAt(at)].text.replace(/[^a]/g, '_'));
      expect(missedEnd).toBe(places.filter((each) => !each.includes('a')).length);
      for (const [at, each] of places.entries())
        expect(families.endOfFamily(at, words.length, letter)).toBe(places.lastIndexOf(each) + 1);
    }),
  );
});

test('a letter counts once in a word that repeats it, however often it is asked', () => {
  const { alphabet, families } = familiesOf(['aaab', 'ccdb', 'cddb', 'eecb']);
  const telling = () =>
    families.telling(0, 4, 2).map(({ letter, weight }) => alphabet[letter] + weight);
  expect(telling()).toEqual(['c3', 'd2']);
  expect(telling()).toEqual(['c3', 'd2']);
});
