import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { bookCsv, sheetCsv } from '../../src/present/book.js';
import { bookOf, progressOf, sheetOf, stillToLearn } from '../../src/teaching/book.js';
import { gradeOf, hardWords } from '../../src/teaching/grades.js';

const [FIRST, SECOND] = ['2027-01-04', '2027-01-11'];

/** A word in capitals was lost. */
function book(works, merges = []) {
  const all = works.map(([pupil, week, words], at) => {
    const marks = words
      .split(' ')
      .filter(Boolean)
      .map((word) => ({
        text: word.toLowerCase(),
        won: word === word.toLowerCase(),
        misses: 1,
        hinted: false,
      }));
    return [
      at,
      { source: 'hand-in', pupil, week, at, marks, title: 'List', lang: 'en', game: 'solo' },
    ];
  });
  return bookOf(
    Object.fromEntries(all),
    merges.map(([from, into]) => ({ from, into })),
  );
}

const names = ({ pupils }) => pupils.map(({ name }) => name);

test.each([
  ['solo', { won: true, misses: 3, hinted: false }, 'right'],
  ['solo', { won: true, misses: 0, hinted: true }, 'nearly'],
  ['spell', { won: true, misses: 1, hinted: false }, 'nearly'],
  ['spell', { won: true, misses: 0, hinted: false }, 'right'],
  ['spaces', { won: false, misses: 0, hinted: true }, 'missed'],
])('in %s, %j is %s', (game, mark, grade) => {
  expect(gradeOf(mark, game)).toBe(grade);
});

test('a week has each pupil’s latest go at each word, and the hardest words come first', () => {
  const { weeks, pupils } = book([
    ['Bob', FIRST, 'OWL LYNX cat'],
    ['Ann', FIRST, 'OWL LYNX'],
    ['ANN', FIRST, 'lynx'],
    ['Cy', FIRST, ''],
    ['Ann', SECOND, 'fox'],
  ]);
  const sheet = sheetOf(weeks[0], pupils);
  expect(sheet).toMatchObject({
    words: ['cat', 'lynx', 'owl'],
    rows: [
      { name: 'Ann', grades: [undefined, 'right', 'missed'] },
      { name: 'Bob', grades: ['right', 'missed', 'missed'] },
      { name: 'Cy', grades: [undefined, undefined, undefined] },
    ],
  });
  expect(hardWords(sheet).map(({ text }) => text)).toEqual(['owl', 'lynx']);
  expect(progressOf(weeks, pupils)).toMatchObject([
    { monday: FIRST, right: 2, all: 5 },
    { monday: SECOND, right: 1, all: 1 },
  ]);
});

test('a pupil has still to learn what they have not got right since, the latest first', () => {
  const term = book([
    ['Ann', FIRST, 'OWL LYNX CAT'],
    ['Ann', SECOND, 'owl FOX LYNX'],
    ['Bob', SECOND, 'cat EEL'],
  ]);
  expect(stillToLearn(term, term.pupils[0]).map(({ text }) => text)).toEqual([
    'lynx',
    'fox',
    'cat',
  ]);
});

test('names merge through a chain, and merges in both ways leave one pupil', () => {
  const works = ['Tom', 'Tommy', 'Thomas', 'Ann'].map((name) => [name, FIRST, 'owl']);
  expect(
    names(
      book(works, [
        ['tommy', 'Tom'],
        ['Tom', 'Thomas'],
      ]),
    ),
  ).toEqual(['Ann', 'Thomas']);
  expect(
    names(
      book(works, [
        ['Tom', 'Thomas'],
        ['Thomas', 'Tom'],
      ]),
    ),
  ).toEqual(['Ann', 'Thomas', 'Tommy']);
});

test('in a spreadsheet names and words stay text', () => {
  const term = book([
    ['=1+1', FIRST, 'true'],
    ['007, "J"', FIRST, 'TRUE'],
  ]);
  const cells = (csv) => Papa.parse(csv, { skipEmptyLines: true }).data;
  expect(cells(sheetCsv(sheetOf(term.weeks[0], term.pupils)))).toEqual([
    ['Pupil', 'Right', 'Played', "'true"],
    ["'=1+1", '1', '1', 'Right'],
    [`'007, "J"`, '0', '1', 'Missed'],
  ]);
  expect(cells(bookCsv(term))[1]).toEqual([
    `Week of ${FIRST}`,
    "'=1+1",
    'List',
    'Hand-in',
    "'true",
    'Right',
    '1',
    '0',
  ]);
});
