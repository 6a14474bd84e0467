import { describe, expect, test } from 'vitest';
import { guess, solve, viewOf } from '../../src/engine/index.js';
import { alphabetOf, directionOf, LANGUAGES } from '../../src/languages/alphabets.js';
import keyboards from '../../src/languages/keyboards.json';
import { keyOf } from '../../src/languages/letters.js';
import names from '../../src/languages/names.json';
import { accepted, after, roundOf } from '../support/rounds.js';

const boardOf = (round) =>
  viewOf(round)
    .board.map(({ text, letters }) =>
      letters ? `(${letters.map((letter) => letter ?? '_').join('')})` : (text ?? '_'),
    )
    .join('');

test.each([
  ['syllables', 'ko', '사과', 'ㅅ', '(ㅅ_)(___)'],
  ['syllables', 'ko', '사과', 'ㅏ', '(_ㅏ)(__ㅏ)'],
  ['syllables', 'ko', '사과'.normalize('NFD'), 'ㅅㅏ', '사(__ㅏ)'],
  ['syllables', 'ko', '닭', 'ㄱ', '(___ㄱ)'],
  ['syllables', 'ko', '각', '\u1100', '(ㄱ_ㄱ)'],
  ['syllables', 'ko', '꽃', 'ㄱ', '(___)'],
  ['syllables', 'en', '한글', 'ㅎ', '(ㅎ__)(___)'],
  ['conjuncts', 'hi', 'पुस्तक', 'त', '(__)(_त)_'],
  ['conjuncts', 'hi', 'पुस्तक', 'सत', '(__)स्त_'],
  ['vowel signs', 'hi', 'दिन', 'इ', '(_ि)_'],
  ['vowel signs', 'hi', 'इमली', 'ि', 'इ_(__)'],
  ['vowel signs', 'hi', 'चाँद', 'ं', '(__ँ)_'],
  ['vowel signs', 'hi', 'पेड़', 'ड', '(__)ड़'],
  ['vowel signs', 'th', 'ลิง', 'ิ', '(_ิ)_'],
  ['tone marks', 'th', 'น้ำ', 'น', '(น้_)'],
  ['tone marks', 'th', 'น้ำ', 'นำ', 'น้ำ'],
  ['tone marks', 'vi', 'cá mập', 'a', '_á ___'],
  ['tone marks', 'vi', 'cá mập', 'ầ', '__ _ậ_'],
  ['small kana', 'ja', 'きって', 'つ', '_っ_'],
  ['small kana', 'ja', 'きゅうり', 'ユ', '_ゅ__'],
  ['kana', 'ja', 'ラーメン', 'らー', 'ラー__'],
  ['kana', 'ja', 'パンダ', 'はた', 'パ_ダ'],
  ['kana', 'ja', 'かぎ', 'ｷ', '_ぎ'],
  ['final forms', 'he', 'מים', 'ם', 'מ_ם'],
  ['final forms', 'el', 'σεισμός', 'Σ', 'σ__σ__ς'],
  ['hamza', 'ar', 'أرنب', 'ا', 'أ___'],
  ['hamza', 'fa', 'آئینه', 'ای', 'آئی__'],
  ['look-alikes', 'fa', 'شیر', 'ى', '_ی_'],
  ['look-alikes', 'fa', 'شیر', 'ي', '_ی_'],
  ['look-alikes', 'fa', 'کیک', 'ك', 'ک_ک'],
  ['look-alikes', 'ar', 'كيك', 'کی', 'كيك'],
  ['look-alikes', 'ro', 'șarpe', 'ş', 'ș____'],
  ['look-alikes', 'ro', 'şarpe', 's', '_____'],
  ['look-alikes', 'tr', 'kuş', 'ș', '__ş'],
  ['look-alikes', 'hu', 'felhő', 'õ', '____ő'],
  ['look-alikes', 'da', 'løve', 'ö', '_ø__'],
  ['own letters', 'sv', 'hår', 'aä', '___'],
  ['own letters', 'en', 'hår', 'a', '_å_'],
  ['own letters', 'pl', 'żółw', 'zol', '____'],
  ['own letters', 'cs', 'kůň', 'un', '_ůň'],
  ['own letters', 'uk', 'їжак', 'і', '____'],
  ['digraphs', 'nl', 'ĳzer', 'j', '_j___'],
  ['digraphs', 'hr', 'ǉeto', 'j', '_j___'],
  ['digraphs', 'ca', 'goriŀla', 'l', '____l·l_'],
])('%s: in %s, %s after %s shows %s', (_kind, lang, secret, letters, board) => {
  expect(boardOf(after(roundOf(secret, { lang }), letters))).toBe(board);
});

test.each([
  ['hi', 'दिन', 'दान', false],
  ['hi', 'दिन', 'दन', false],
  ['hi', 'कई', 'की', false],
  ['hi', 'कर्म', 'करम', false],
  ['en', 'வீடு', 'விடு', false],
  ['sv', 'hår', 'här', false],
  ['sv', 'hår', 'HÅR', true],
  ['ja', 'かぎ', 'かき', false],
  ['ja', 'ビル', 'ビール', false],
  ['ja', 'パンダ', 'ぱんだ', true],
  ['th', 'ม้า', 'มา', false],
  ['vi', 'má', 'ma', false],
  ['vi', 'hòa', 'Hoà', true],
  ['cs', 'být', 'byt', false],
  ['pt', 'avô', 'avó', false],
  ['pt', 'avô', 'avo', true],
  ['el', 'πότε', 'ποτέ', false],
  ['el', 'πότε', 'ΠΟΤΕ', true],
  ['ar', 'عَلَم', 'عِلْم', false],
  ['ar', 'أَرْنَب', 'ارنب', true],
  ['he', 'שָׁלוֹם', 'שלום', true],
  ['fa', 'لاک\u200cپشت', 'لاك پشت', true],
  ['ro', 'șarpe', 'şarpe', true],
  ['ko', '사과', 'ㅅㅏㄱㅗㅏ', true],
  ['ko', '사과', '사가', false],
  ['nl', 'ijzer', 'Ĳzer', true],
])('in %s, %s solved as %s is a win: %s', (lang, secret, answer, isWin) => {
  expect(accepted(solve(roundOf(secret, { lang }), answer)).lastTurn.hit).toBe(isWin);
});

test.each([
  ['ru', 'лампа', 'k', { code: 'other-script', script: 'Cyrl', keys: ['а', 'б', 'в'] }],
  ['en', 'лампа', 'f', { code: 'other-script', script: 'Cyrl' }],
  ['ru', 'lamp', 'а', { code: 'other-script', script: 'Latn' }],
  ['ja', 'ねこ', '猫', { code: 'other-script', script: 'Hira' }],
  ['en', '小猫', 'a', { code: 'other-script', script: 'Hani' }],
  ['ko', '사과', '사', { code: 'many-letters', keys: ['ㅅ', 'ㅏ'] }],
  ['ko', '사과', 'ㅘ', { code: 'many-letters', keys: ['ㅗ', 'ㅏ'] }],
  ['th', 'ม้า', '้', { code: 'not-a-letter' }],
  ['nl', 'ijzer', 'ĳ', { code: 'many-characters' }],
])('in %s, %s refuses %s', (lang, secret, letter, refusal) => {
  expect(guess(roundOf(secret, { lang }), letter).refusal).toMatchObject(refusal);
});

test('a secret in two scripts takes letters of both', () => {
  expect(viewOf(after(roundOf('CD-плеер'), 'zя')).missesLeft).toBe(6);
});

test('a letter that a syllable has shown is a repeat, and the syllable stays a blank', () => {
  const view = viewOf(after(roundOf('곰', { lang: 'ko' }), 'ㄱㄱ'));
  expect(view).toMatchObject({ status: 'playing', lastTurn: { hit: true, repeated: true } });
});

test('in Hangman 2.0 a space is a syllable', () => {
  const round = roundOf('사과', { game: 'spaces', lang: 'ko' });
  expect(boardOf(after(round, [['ㅏ', [1]]]))).toBe('(__)(__ㅏ)');
  expect(guess(round, 'ㅏ', [2]).refusal).toEqual({ code: 'space-outside', max: 1 });
});

test('a word is spelled a syllable at a time', () => {
  const round = after(roundOf('사과', { game: 'spell', lang: 'ko' }), 'ㅅㄱㅏㄱ');
  expect([boardOf(round), viewOf(round).missesLeft]).toEqual(['사(ㄱ__)', 5]);
});

describe.each(Object.entries(LANGUAGES))('the data of %s', (lang, { script }) => {
  const { keys, accents, same } = alphabetOf(script, { lang });

  test('has keys that stand for themselves, and others that stand for a key', () => {
    expect(keys.filter((key) => keyOf(key, { lang }) !== key)).toEqual([]);
    expect([...same.values()].filter((key) => !keys.includes(key))).toEqual([]);
    expect(accents.filter((accent) => keys.includes(accent))).toEqual([]);
  });

  test('has a keyboard with nearly every key, and none twice', () => {
    const layout = [...keyboards[lang].replaceAll(' ', '')];
    expect(new Set(layout).size).toBe(layout.length);
    expect(keys.filter((key) => layout.includes(key)).length).toBeGreaterThan(keys.length * 0.6);
  });

  test('has the script, the direction and the name that CLDR gives', () => {
    const locale = new Intl.Locale(lang).maximize();
    expect(script).toBe({ Jpan: 'Hira', Kore: 'Hang' }[locale.script] ?? locale.script);
    expect(directionOf(script)).toBe((locale.textInfo ?? locale.getTextInfo()).direction);
    const name = new Intl.DisplayNames(lang, { type: 'language' }).of(lang);
    expect(names[lang].toLowerCase()).toContain(name.toLowerCase());
  });
});
