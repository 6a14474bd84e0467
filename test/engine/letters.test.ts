import { expect, test } from 'vitest';
import { startRound, viewOf } from '../../src/engine/index.js';
import { kindOf } from '../../src/languages/letters.js';
import { after, boardOf, roundOf } from '../support/rounds.js';

test.each([
  ['en', 'éléphant', 'e', 'é_é_____'],
  ['en', 'éléphant', 'é', 'é_é_____'],
  ['fr', 'élève', 'É', 'é_è_e'],
  ['fr', 'e\u0301le\u0300ve', 'e\u0301', 'é_è_e'],
  ['fr', 'œuf', 'o', 'œ__'],
  ['en', 'Straße', 's', 'S___ß_'],
  ['en', 'Søren', 'o', '_ø___'],
  ['en', 'Łódź', 'l', 'Ł___'],
  ['en', 'Đakovo', 'd', 'Đ_____'],
  ['en', 'Ħamrun', 'h', 'Ħ_____'],
  ['en', 'Þór', 't', 'Þ__'],
  ['en', 'İzmır', 'i', 'İ__ı_'],
  ['es', 'añejo', 'n', '_____'],
  ['es', 'añejo', 'Ñ', '_ñ___'],
  ['es', 'an\u0303ejo', 'ñ', '_ñ___'],
  ['es', 'canción', 'o', '_____ó_'],
  ['de', 'Bär', 'a', '___'],
  ['de', 'Bär', 'Ä', '_ä_'],
  ['de', 'Straße', 's', 'S_____'],
  ['de', 'Straße', 'ẞ', '____ß_'],
  ['tr', 'ılık', 'I', 'ı_ı_'],
  ['tr', 'ılık', 'ı', 'ı_ı_'],
  ['tr', 'ılık', 'i', '____'],
  ['tr', 'ılık', 'İ', '____'],
  ['tr', 'İki', 'i', 'İ_i'],
  ['ru', 'йогурт и', 'и', '______ и'],
  ['ru', 'Ёлка', 'ё', 'Ё___'],
  ['en', 'Σοφός', 'σ', 'Σ___ς'],
  ['en', 'שלום', 'מ', '___ם'],
  ['en', '小猫', '猫', '_猫'],
  ['en', 'ﬁsh', 'i', '_i__'],
  ['en', 'ＡＢ', 'a', 'Ａ_'],
  ['en', 'a٣', '3', '_٣'],
  ['en', 'Vogel', 'v', 'V____'],
  ['en', 'Hawaiʻi 👨‍👩‍👧 1️⃣', 'i', '____iʻi 👨‍👩‍👧 1️⃣'],
])('in %s, %s after %s shows %s', (lang, secret, letter, board) => {
  expect(boardOf(after(roundOf(secret, { lang }), [letter]))).toBe(board);
});

test.each([
  ['en', 'cat', 'abcdefghijklmnopqrstuvwxyz'],
  ['en', 'Straße', 'abcdefghijklmnopqrstuvwxyz'],
  ['es', 'gato', 'abcdefghijklmnñopqrstuvwxyz'],
  ['de', 'Hund', 'abcdefghijklmnopqrstuvwxyzäöüß'],
  ['tr', 'kedi', 'abcçdefgğhıijklmnoöprsştuüvyzqwx'],
  ['ru', 'кот', 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя'],
  ['en', 'γάτα', 'αβγδεζηθικλμνξοπρστυφχψω'],
])('in %s, %s offers the keys %s', (lang, secret, keys) => {
  const view = viewOf(roundOf(secret, { game: 'duel', lang }));
  expect(view.keys.map(({ key }) => key).join('')).toBe(keys);
  expect(view.needsTyping).toBe(false);
});

test('a script with no short alphabet asks for typing and lists none of the secret', () => {
  expect(viewOf(roundOf('小猫', { game: 'duel' }))).toMatchObject({ keys: [], needsTyping: true });
});

test.each([
  ['\x1b[31mred\x1b[0m', 'red'],
  ['\x1b]0;title\x07cat', 'cat'],
  ['\x9b2Jcat\x07\x00', 'cat'],
  ['\ufeff  ice \t\u00a0cream\r\n', 'ice cream'],
  ['ab\u202ecd\u200be\u00adf', 'abcdef'],
])('the secret %j is played as %j', (secret, cleaned) => {
  expect(roundOf(secret).setup.secret).toBe(cleaned);
});

test('a secret may have 200 characters as a reader counts them, and no more', () => {
  expect(viewOf(roundOf('q\u0301'.repeat(200))).board).toHaveLength(200);
  expect(startRound({ game: 'solo', secret: 'a'.repeat(201) }).refusal.code).toBe(
    'secret-too-long',
  );
});

test('the shortcut for ASCII agrees with Unicode about punctuation', () => {
  const ascii = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
  expect(ascii.filter((each) => kindOf(each) === 'punctuation')).toEqual(
    ascii.filter((each) => /\p{P}/u.test(each)),
  );
});

test.each([
  ['élève', 'e', '____e'],
  ['élève', 'É', 'é____'],
  ['żółw', 'z\u0307', 'ż___'],
  ['Straße', 's', 'S_____'],
])('with strict accents, %s after %s shows %s', (secret, letter, board) => {
  expect(boardOf(after(roundOf(secret, { lang: 'fr', strictAccents: true }), [letter]))).toBe(
    board,
  );
});
