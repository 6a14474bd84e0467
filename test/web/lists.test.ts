import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { getDocumentProxy } from 'unpdf';
import { expect } from 'vitest';
import { control, pasteList, press, solve } from '../support/actions.js';
import { boardOn, linkTo, PHONE, sees, test, visit } from '../support/browser.js';
import { fileWith, fixture } from '../support/command.js';
import { row, workbook } from '../support/list-files.js';

const choose = (page, path) => page.getByLabel('choose or drop a file').setInputFiles(path);
const type = (page, text) => page.getByLabel('Paste or type your list').fill(text);

const previews = (page, ...entries) =>
  expect
    .poll(async () => (await page.locator('.read li').allInnerTexts()).map((text) => text.trim()))
    .toEqual(entries);

const holds = (page, ...cells) =>
  expect
    .poll(() =>
      page.locator('.entries input').evaluateAll((inputs) => inputs.map(({ value }) => value)),
    )
    .toEqual(cells);

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa'])
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test('taps on the preview, and answers to its questions, change the entries', async () => {
  const page = await visit('#/lists/one', PHONE);
  await type(page, 'Pet,Noise,Home\ncat,purrs,a warm sofa\ndog,barks,a big kennel');
  await previews(page, 'cat purrs', 'dog barks');
  await expectAccessible(page);
  await page.locator('.doubt', { hasText: 'Does it hold the clues?' }).getByText('Yes').click();
  await previews(page, 'cat a warm sofa', 'dog a big kennel');
  await press(page, 'Words are in column 2');
  await previews(page, 'purrs a warm sofa', 'barks a big kennel');
  await press(page, 'Clues are in column 1');
  await previews(page, 'purrs cat', 'barks dog');
  await press(page, 'Row 2 is the header');
  await previews(page, 'barks dog');
  await press(page, 'Add these words');
  await holds(page, 'barks', 'dog');
});

test('a file’s encoding and sheet can be chosen, and one that can’t be read is named', async () => {
  const page = await visit('#/lists/one');
  await choose(page, fixture('documents', 'bullets.doc'));
  await sees(page, "Can't use bullets.doc: it is an old Word file");
  await choose(page, fixture('more-lists', 'code-page.txt'));
  await sees(page, 'was read as windows-1252');
  await page.getByLabel('Letters', { exact: true }).selectOption('Turkish');
  await previews(page, 'ağaç', 'ışık', 'şeker', 'balık');
  await choose(
    page,
    fileWith(
      workbook({ One: row('cat') + row('dog'), Two: row('sun') + row('hat') }),
      'weeks.xlsx',
    ),
  );
  await previews(page, 'cat', 'dog');
  await page.getByLabel('Sheet', { exact: true }).selectOption('Two');
  await previews(page, 'sun', 'hat');

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['<kvtml><e><o>owl</o></e></kvtml>'], 'birds.kvtml'));
    return transfer;
  });
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await previews(page, 'owl');
  await press(page, 'Add these words');
  await holds(page, 'owl', '');
});

test('a PDF that Chromium printed from a table is read', async () => {
  const printer = await visit();
  await printer.goto('about:blank');
  await printer.setContent(
    '<h1>Week 2</h1><table cellpadding=8 width=260><tr><th>Word<th>Clue<tr><td>otter<td>it swims on its back and catches fish in the river<tr><td>heron<td>it wades</table>',
  );
  const page = await visit('#/lists/one');
  await choose(page, fileWith(await printer.pdf(), 'week.pdf'));
  await previews(
    page,
    'otter it swims on its back and catches fish in the river',
    'heron it wades',
  );
});

test('importing again keeps a corrected clue, unless the teacher says otherwise', async () => {
  const page = await visit('#/lists/one');
  await pasteList(page, 'cat - purs');
  await page.getByLabel('Clue 1', { exact: true }).fill('purrs');
  await pasteList(page, 'cat - purs\ndog - barks');
  await holds(page, 'cat', 'purrs', 'dog', 'barks');
  await type(page, 'cat - naps');
  await page.getByLabel('Replace the clue that differs').check();
  await press(page, 'Add these words');
  await holds(page, 'cat', 'naps', 'dog', 'barks');
});

test('the editor flags a repeat and a clue that gives its answer, and offers the packs’ own', async () => {
  const page = await visit('#/lists/one', PHONE);
  await pasteList(page, 'frog - frogs jump\nhorse\ncow\nxyz');
  await sees(page, 'This clue has the answer in it.');
  await page.getByLabel('Word 4', { exact: true }).fill('Horse ');
  await sees(page, 'The same as word 2');
  await control(page, '🐴').waitFor();
  await expectAccessible(page);
  await press(page, '🐴', 'A farm animal that says moo');
  await holds(
    page,
    'frog',
    'frogs jump',
    'horse',
    '🐴',
    'cow',
    'A farm animal that says moo',
    'Horse ',
    '',
  );
  await press(page, 'Play');
  await sees(page, '1 of 3');
});

test('a list is played from the shelf, duplicated, and downloaded as CSV that reads back', async () => {
  const page = await visit('#/lists/one');
  await pasteList(page, 'café - =1+1');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Download CSV'),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(`\ufeffWord,Clue\r\ncafé,"'=1+1"\r\n`);
  await press(page, 'Duplicate');
  await expect
    .poll(() => page.getByLabel('Name', { exact: true }).inputValue())
    .toBe('Spelling list (copy)');
  await holds(page, 'café', '=1+1');
  await press(page, 'Remove word 1');
  await choose(page, await download.path());
  await previews(page, 'café =1+1');
  await press(page, 'Class lists', 'Play Spelling list');
  await expect.poll(() => boardOn(page)).toBe('____');
});

test('a list that came as a link is saved once, with its rules', async () => {
  const link = linkTo(['cat=purrs'], { misses: 5 });
  const page = await visit(link);
  await press(page, 'Stop this game', 'Save to my class lists');
  await holds(page, 'cat', 'purrs');
  expect(await page.getByLabel('Misses allowed').inputValue()).toBe('5');
  await page.goto(link);
  await solve(page, 'cat');
  await press(page, 'See results', 'Save to my class lists', 'Class lists');
  await sees(page, 'Week 1');
  expect(await page.locator('.shelf-item').count()).toBe(1);
});

test('a phone is told not to correct what is typed', async () => {
  const page = await visit('#/lists/one', PHONE);
  const corrects = (field) =>
    field.evaluate((box) => [box.getAttribute('autocorrect'), box.spellcheck]);
  expect(await corrects(page.getByLabel('Paste or type your list'))).toEqual(['off', false]);
  await page.goto(linkTo(['cat']));
  await press(page, 'Solve');
  expect(await corrects(page.getByLabel('What is the whole answer?'))).toEqual(['off', false]);
});

const wordFor = (number) =>
  `spelling${String.fromCharCode(97 + (number % 26), 97 + Math.floor(number / 26))}`;

test.each([
  [15, ' - a clue that runs to a good length, as a teacher’s own often will'],
  [50, ''],
])(
  'a worksheet of %i words fills one page of A4 or Letter, and its key another',
  async (count, clue) => {
    const page = await visit('#/lists/one', PHONE);
    const words = [
      ...Array.from({ length: count - 1 }, (_, number) => wordFor(number)),
      'antidisestablishmentarianism',
    ];
    await pasteList(page, words.map((word) => word + clue).join('\n'));
    await press(page, 'Worksheet');
    await page.waitForSelector('.sheet');
    for (const format of ['A4', 'Letter']) {
      const printed = await getDocumentProxy(new Uint8Array(await page.pdf({ format })));
      const textOn = async (number) =>
        (await (await printed.getPage(number)).getTextContent()).items
          .map(({ str }) => str)
          .join('');
      expect(printed.numPages).toBe(2);
      expect(await textOn(1)).not.toContain('spellingaa');
      expect(await textOn(2)).toMatch(/^Answer key.*spellingaa.*antidis/);
    }
    const rowsOfBlanks = await page
      .locator('.blank-word')
      .evaluateAll((all) =>
        all.map((word) => new Set([...word.children].map((blank) => blank.offsetTop)).size),
      );
    expect(new Set(rowsOfBlanks)).toEqual(new Set([1]));
  },
);
