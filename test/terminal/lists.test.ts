import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fileWith, fixture, hangman } from '../support/command.js';

const CASES = ['lists', 'more-lists'].flatMap((folder) =>
  Object.entries(JSON.parse(readFileSync(fixture(folder, 'expected.json'), 'utf8'))).map(
    ([name, expected]) => [name, expected, fixture(folder, name)],
  ),
);
const check = (...args) => JSON.parse(hangman(['words', 'check', ...args, '--json']).stdout);

test.each(CASES)(
  'words check reads %s',
  (name, { entries, skippedLines = [], refused, anyOrder, settledBy }, path) => {
    if (refused) {
      expect(hangman(['words', 'check', path])).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('holds no words'),
      });
      return;
    }
    if (settledBy)
      expect(check(path).doubts).toMatchObject([
        { message: expect.stringContaining(settledBy[0]) },
      ]);
    const list = check(path, ...(settledBy ?? []));
    const ordered = (all) =>
      anyOrder ? all.toSorted((a, b) => a.text.localeCompare(b.text)) : all;
    expect(ordered(list.entries)).toEqual(ordered(entries));
    expect(list.skipped).toEqual(
      skippedLines.map((line) => ({ line, reason: expect.any(String) })),
    );
    expect(list.doubts.map(({ code }) => code)).toEqual(
      name === 'excel-semicolon.csv' ? ['encoding'] : [],
    );
  },
);

test('words check accounts for each line that it left out, and a game says so too', () => {
  const path = fileWith(`Week 1:\ncat - \x1b[31mpurrs\n???\nCat\n${'a'.repeat(201)}\n`);
  const { stdout } = hangman(['words', 'check', path]);
  expect(stdout).toContain('cat  | purrs');
  expect(stdout).toMatch(
    /Line 3, "\?\?\?": it has nothing.*Line 5.*longer than 200.*Line 1.*title.*Line 4.*repeat/s,
  );
  expect(hangman(['solo', '--words', path]).stderr).toMatch(/Skipped 2 lines .*line 3, 5/);
});

test('words check shows the layout as the flags that would set it', () => {
  const path = fileWith('No\tWord\tClue\n1\tcat\tpurrs\n');
  expect(hangman(['words', 'check', path]).values('Layout')).toEqual([
    '--encoding utf-8 --separator tab --header 1 --word-column 2 --clue-column 3',
  ]);
  expect(
    check(path, '--header', 'none', '--word-column', '3', '--clue-column', 'none'),
  ).toMatchObject({
    entries: [{ text: 'Clue' }, { text: 'purrs' }],
    layout: { header: null, wordColumn: 3, clueColumn: null },
  });
});

test.each(
  [
    ['solo', '--words'],
    ['spaces', '--words'],
    ['--words'],
    ['rate'],
    ['hint', '____', '--dictionary'],
  ].map((args) => [args]),
)('%j shows the same doubts as words check, and takes the flag that settles them', (args) => {
  const path = fixture('more-lists', 'code-page.txt');
  const [{ message }] = check(path).doubts;
  expect(message).toContain('windows-1252');
  expect(hangman([...args, path], ['2']).stderr).toBe(`${message}\n`);
  expect(hangman([...args, path, '--encoding', 'windows-1254'], ['2'])).toMatchObject({
    status: 0,
    stderr: '',
  });
});

test.each([
  [['--encoding', 'klingon'], 'no encoding "klingon"'],
  [['--sheet', 'Two'], 'no such sheet'],
  [['--header', '9'], 'no such row. Its last is 2'],
  [['--word-column', '3'], 'no such column. Its last is 2'],
  [['--word-column', '0'], 'a whole number from 1, or all'],
  [['--clue-column', 'all'], 'a whole number from 1, or none'],
  [['--word-column', '1', '--clue-column', '1'], 'leaves free'],
])('%j is wrong usage', (flags, cause) => {
  expect(hangman(['words', 'check', fileWith('cat,purrs\ndog,barks\n'), ...flags])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

test('a layout with no list is wrong usage', () => {
  expect(hangman(['solo', '--header', '1'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('needs --words'),
  });
});

test.each(['table.docx', 'sheet.ods'])('the built command loads the reader of %s', (name) => {
  expect(check(fixture('documents', name)).entries).toHaveLength(4);
});
