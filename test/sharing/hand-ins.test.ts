import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { handInsIn, makeHandIn } from '../../src/sharing/hand-in.js';
import { makeLink } from '../../src/sharing/links.js';

const BASE = 'https://school.example/hangman/';
const marks =
  'because friend people school beautiful different important necessary separate special'
    .split(' ')
    .map((text, index) => ({ text, won: index !== 2, misses: index % 3, hinted: index === 4 }));
const handInOf = (pupil) => ({
  pupil,
  title: 'Week 12',
  lang: 'en',
  game: 'solo',
  at: 1_800_000_000_000,
  marks,
});
const [ann, bob] = ['Ann', 'Bob'].map((pupil) => makeHandIn(BASE, handInOf(pupil)));
const read = (text) =>
  handInsIn(text).map(({ line, handIn }) => `${line} ${handIn.pupil ?? handIn}`);
const wrapped = (text, width, lead = '') =>
  text
    .match(new RegExp(`.{1,${width}}`, 'g'))
    .map((line) => lead + line)
    .join('\r\n');

test('ten words make a short link, and a stored one still opens', () => {
  expect(ann.length).toBeLessThan(260);
  for (const text of [ann, readFileSync('test/fixtures/hand-in-v1.txt', 'utf8')])
    expect(handInsIn(text).map(({ handIn }) => handIn)).toEqual([handInOf('Ann')]);
});

test.each([
  ['on one line', `${ann}, ${bob}.`, ['1 Ann', '1 Bob']],
  ['in emails', `Dear Miss,\n<${ann}>\nThanks\n\nFrom Bob: (${bob})`, ['2 Ann', '5 Bob']],
  ['with an escaped #', ann.replace('#', '%23'), ['1 Ann']],
  ['as bare codes', `${makeHandIn('', handInOf('Ann'))}\n${bob.split('#')[1]}`, ['1 Ann', '2 Bob']],
  ['wrapped', `${wrapped(ann, 72)}\nLove\n${bob}`, ['1 Ann', '6 Bob']],
  ['wrapped and quoted', `${wrapped(ann, 72, '> ')} is mine\n${bob}`, ['1 Ann', '5 Bob']],
  ['cut off, above a good one', `${ann.slice(0, -20)}\n${bob}`, ['1 cut-off', '2 Bob']],
  ['cut off, above a named one', `${ann.slice(0, -20)}\nBob ${bob}`, ['1 cut-off', '2 Bob']],
  [
    'cut off, above a bare one',
    `${ann.slice(0, -20)}\n${bob.split('#')[1]}`,
    ['1 cut-off', '2 Bob'],
  ],
  ['with no start', `Hello\n${ann.slice(50)}`, ['2 cut-off']],
  ['from a newer version', ann.replace('#r1.', '#r2.'), ['1 newer']],
  ['a class link', makeLink(BASE, { game: 'solo', lang: 'en', entries: marks }), ['1 other-link']],
  ['none', 'Room r2. See h1.png, and https://school.example/homework', []],
])('hand-ins are found %s', (_, text, found) => {
  expect(read(text)).toEqual(found);
});

test('one changed character never gives other results', () => {
  const place = fc.integer({ min: BASE.length + 4, max: ann.length - 1 });
  fc.assert(
    fc.property(place, fc.constantFrom(...'aZ0-_'), (at, character) => {
      const [{ handIn }] = handInsIn(ann.slice(0, at) + character + ann.slice(at + 1));
      expect(['cut-off', handInOf('Ann')]).toContainEqual(handIn);
    }),
  );
});
