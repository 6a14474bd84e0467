import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import {
  downloaded,
  exactly,
  press,
  sharedLink,
  solve,
  storedRounds,
  storedValues,
  tapKeys,
} from '../support/actions.js';
import {
  boardOn,
  linkTo,
  missesOn,
  PHONE,
  sees,
  siteUrl,
  test,
  visit,
} from '../support/browser.js';
import { newFolder } from '../support/command.js';
import { doTheList, handIn, makeTheList, WEEK, wordOn } from '../support/teacher-tour.js';
import { storeValues, termOf } from '../support/term.js';
import { giveVoices, saidOn } from '../support/voices.js';

vi.setConfig({ testTimeout: 240_000 });

/** Each pupil's row of the table, as its name and signs. */
const rowsOn = (page) =>
  page.locator('.grades tbody tr').evaluateAll((rows) =>
    rows.map(
      (row) =>
        `${row.querySelector('a, bdi').textContent} ${[...row.cells]
          .slice(2)
          .map((cell) => cell.textContent || '.')
          .join('')}`,
    ),
  );
const hasRows = (page, rows) => expect.poll(() => rowsOn(page)).toEqual(rows);
const restoreOn = (page, path) => page.getByLabel('A backup file').setInputFiles(path);

async function setHomework(teacher, names) {
  await press(teacher, 'Set as homework');
  await teacher.getByLabel('Pupils, one on each line').fill(names);
  await press(teacher, 'Set it', 'Link and QR code for the class');
  const link = await sharedLink(teacher);
  await press(teacher, 'Close', 'Add or remove pupils');
  const codes = await teacher.locator('.register span').allInnerTexts();
  await press(teacher, 'Close');
  return { link, codes };
}

async function enter(page, label, text) {
  await page.getByLabel(label).fill(text);
  await press(page, 'Start');
}

test('a teacher’s whole week, and then a new browser', async () => {
  const folder = newFolder();
  const teacher = await visit('#/lists');
  await press(teacher, 'New list');
  await teacher.getByLabel(exactly('Name')).fill('Week 12');
  writeFileSync(
    join(folder, 'week.csv'),
    'Word,Clue\r\nbecause,\r\notter,swims on its back\r\nisland,\r\n',
  );
  await teacher.locator('[type=file]').setInputFiles(join(folder, 'week.csv'));
  await press(teacher, 'Add these words');
  await teacher.getByLabel('Misses allowed').selectOption('3');
  const list = teacher.url();

  await press(teacher, 'Play on the whiteboard', 'Start');
  const word = await wordOn(teacher);
  await tapKeys(teacher, 'z');
  await sees(teacher, 'Turn: Blue');
  await press(teacher, 'Undo');
  await sees(teacher, 'Turn: Red');
  expect(await missesOn(teacher)).toBe(3);
  await press(teacher, 'Pass', 'Solve');
  await tapKeys(teacher, `${word}z`);
  await press(teacher, 'Rub out', 'Solve', 'Finish');
  await sees(teacher, 'Blue wins!');
  expect(await teacher.locator('.podium .place-1 bdi').innerText()).toBe('Blue');

  await teacher.goto(list);
  const { link, codes } = await setHomework(teacher, 'Ann\nBob\n=Cy');
  const ann = await visit(link, PHONE);
  await enter(ann, 'Your code', codes[0]);
  await sees(ann, 'Hello, Ann!');
  await press(ann, 'Start');
  await tapKeys(ann, 'e');
  await sees(ann, /Hit|Miss\./);
  const board = await boardOn(ann);
  const annAtHome = await visit(`${link}/${codes[0].replace(/\s/g, '')}`);
  await press(annAtHome, 'Carry on');
  expect(await boardOn(annAtHome)).toBe(board);
  await solve(annAtHome, await wordOn(annAtHome));
  await press(annAtHome, 'Next word');
  await sees(teacher, /Ann\s*2 to go/);
  for (const onward of ['Next word', 'See results']) {
    await solve(annAtHome, await wordOn(annAtHome));
    await press(annAtHome, onward);
  }
  const bob = await visit('#/room');
  await bob.getByLabel('Room code').fill(link.split('/').at(-1).toLowerCase());
  await press(bob, 'Join');
  await enter(bob, 'Your code', codes[1]);
  await sees(bob, 'Hello, Bob!');
  await press(bob, 'Start');
  await doTheList(bob, ['otter', 'island']);
  await sees(teacher, /2 of 3 finished.*keeps this until \d+ \w+ \d{4}/s);
  await hasRows(teacher, ['Ann ✓✓✓', 'Bob ✓✗✗', '=Cy ...']);
  expect((await storedRounds(bob)).map(({ won }) => won).sort()).toEqual([false, false, true]);

  await teacher.goto(list);
  await press(teacher, 'Get the class link');
  const cy = await visit(await sharedLink(teacher), PHONE);
  await doTheList(cy, ['otter']);
  const given = await handIn(cy, 'Cyrus');
  await teacher.goto(`${siteUrl()}#/book/hand-ins`);
  await teacher
    .getByLabel('Paste any number')
    .fill(`${given}\nDee: ${given.slice(0, -5)}\n${given}`);
  await press(teacher, 'Add to the class book');
  await sees(
    teacher,
    /1 added, 1 already in, 1 not read\s+Line 2 \(“Dee: .*is cut off.*can be forged/s,
  );

  await press(teacher, 'Open the class book', 'Merge names');
  await teacher.getByLabel('This name').selectOption('Cyrus');
  await teacher.getByLabel('is the same pupil as').selectOption('=Cy');
  await press(teacher, 'Merge', 'Class book');
  const rows = ['=Cy ✓✓✗', 'Ann ✓✓✓', 'Bob ✓✗✗'];
  await hasRows(teacher, rows);
  expect(
    readFileSync(await downloaded(teacher, 'Download this week as CSV', folder), 'utf8'),
  ).toContain(`"'=Cy",2,3,Right,Right,Missed`);
  await press(teacher, 'Make a list to practise (2 words)');
  await sees(teacher, 'Words (2)');
  const cells = await teacher
    .locator('.entries input')
    .evaluateAll((inputs) => inputs.map(({ value }) => value));
  expect(cells).toEqual(['otter', 'swims on its back', 'island', '']);

  await teacher.goto(`${siteUrl()}#/backup`);
  const backup = await downloaded(teacher, 'Download a backup', folder);
  const other = await visit('#/backup');
  writeFileSync(join(folder, 'cut.json'), readFileSync(backup).subarray(0, -9));
  await restoreOn(other, join(folder, 'cut.json'));
  await sees(other, 'cut.json is cut off or damaged. Nothing was changed.');
  expect(await storedValues(other)).toEqual({});
  await restoreOn(other, backup);
  await sees(other, 'Restored: 2 class lists, 4 results');
  expect(await storedValues(teacher)).toMatchObject(await storedValues(other));
  await restoreOn(other, backup);
  await sees(other, 'here already');
  await other.goto(`${siteUrl()}#/book`);
  await hasRows(other, rows);

  await other.goto(`${link}/results`);
  other.on('dialog', (dialog) => dialog.accept());
  await press(other, 'Delete this homework');
  await sees(other, 'Pupils play when they like');
  await sees(bob, 'There is no homework with that code.');
});

test('two pupils with no codes spell on one device, and the book fetches their results', async () => {
  const teacher = await visit('#/lists');
  await makeTheList(teacher);
  await teacher.getByLabel('Game').selectOption('Hear and spell');
  const { link } = await setHomework(teacher, '');
  await press(teacher, 'Your own link');
  const own = await sharedLink(teacher);
  await teacher.goto(siteUrl());

  const page = await visit(link, { before: giveVoices });
  await enter(page, 'Your name', 'Ann');
  await sees(page, 'Hello, Ann!');
  await press(page, 'Start');
  const word = await wordOn(page);
  await expect.poll(() => saidOn(page)).toContain(word);
  await tapKeys(page, `z${word}`);
  await press(page, 'Next word', 'Home', 'Carry on with Week 12', 'I’m not Ann');
  await enter(page, 'Your name', 'ann');
  await sees(page, 'Someone has started with that name.');
  await enter(page, 'Your name', 'Bob');
  await sees(page, /Hello, Bob!.*There are 3 words/s);
  await page.goto(`${link}/results`);
  await sees(page, 'open with the teacher’s own link');

  await teacher.goto(`${siteUrl()}#/book`);
  await hasRows(teacher, ['Ann ~', 'Bob .']);
  const phone = await visit(own, PHONE);
  await sees(phone, '0 of 2 finished');
  await expect.poll(() => phone.url()).toBe(`${link}/results`);
});

test('a hand-in keeps the first go through practice, and is read from a picture', async () => {
  const pupil = await visit(linkTo(WEEK, { misses: 3 }));
  await doTheList(pupil, ['otter']);
  const first = await handIn(pupil, 'Ann');
  await press(pupil, 'Close', 'Practise these');
  await solve(pupil, 'otter');
  await press(pupil, 'See results');
  expect(await handIn(pupil, 'Ann')).toBe(first);

  const teacher = await visit('#/book/hand-ins');
  const photo = async (name, selector) => ({
    name,
    mimeType: 'image/png',
    buffer: await pupil.locator(selector).screenshot(),
  });
  await teacher
    .getByLabel('Photos')
    .setInputFiles([await photo('ann.png', 'dialog[open]'), await photo('cat.png', 'dialog h2')]);
  await sees(teacher, /cat.png has no hand-in.*Ann, Week 1: 2 of 3 right/s);
});

test('a hand-in that is held up to the camera is read once', async () => {
  const pupil = await visit(linkTo(WEEK, { misses: 3 }));
  await doTheList(pupil, ['otter']);
  await handIn(pupil, 'Ann');
  const shown = [...(await pupil.locator('dialog .qr').screenshot())];

  const teacher = await visit('#/book/hand-ins');
  await teacher.evaluate(async (bytes) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
    setInterval(() => canvas.getContext('2d').drawImage(picture, 120, 40, 400, 400), 50);
    globalThis.film = canvas.captureStream();
    navigator.mediaDevices.getUserMedia = async () => globalThis.film;
  }, shown);
  const camera = teacher.getByRole('button', { name: /camera/i });
  await camera.click();
  await sees(teacher, 'Ann, Week 1: 2 of 3 right');
  await teacher.waitForTimeout(600);
  expect(await teacher.locator('.receipts li').count()).toBe(1);
  await camera.click();
  await expect.poll(() => teacher.evaluate(() => globalThis.film.active)).toBe(false);
});

test('the class book opens on the last week that has results', async () => {
  const page = await visit('#/lists');
  await makeTheList(page);
  await storeValues(page, termOf(1, 2, 3));
  await setHomework(page, 'Ada');
  await page.goto(`${siteUrl()}#/book`);
  await page.getByRole('heading', { name: 'Week 2', exact: true }).waitFor();
  expect(await page.locator('select option').count()).toBe(3);
});

test('eight teams’ names are whole on the whiteboard', async () => {
  const page = await visit('#/teams');
  await page.setViewportSize({ width: 1024, height: 768 });
  await press(page, ...Array(6).fill('Add a team'), 'Start');
  await sees(page, 'Turn: Red');
  const areWhole = (names) => names.map((name) => name.scrollWidth <= name.clientWidth);
  expect(await page.locator('.scores bdi').evaluateAll(areWhole)).toEqual(Array(8).fill(true));
});

test('the whiteboard’s timer passes the turn, and stops when nobody plays', async () => {
  const page = await visit('#/teams', { before: (opened) => opened.clock.install() });
  await page.getByLabel('Time for each turn').selectOption('10 seconds');
  await press(page, 'Start');
  async function waitFor(text) {
    await expect
      .poll(() => page.clock.runFor(1000).then(() => page.locator('#app').innerText()))
      .toMatch(text);
  }
  await waitFor('Turn: Blue');
  await waitFor(/Turn: Red.*Go on/s);
  await page.clock.runFor(30_000);
  expect([await page.getByRole('timer').innerText(), await missesOn(page)]).toEqual(['10', 8]);
});

test('a stored backup restores, and everything can then be deleted', async () => {
  const page = await visit('#/backup');
  await restoreOn(page, 'test/fixtures/backup-v1.json');
  await sees(page, 'Restored: 1 class list, 3 results in the class book and 7 rounds');
  await page.goto(`${siteUrl()}#/book`);
  await hasRows(page, ['Ann ✓✓✗', 'Bob ...']);
  await page.goto(`${siteUrl()}#/stats`);
  await sees(page, /6\s+Played|Played\s+6/);

  await page.goto(`${siteUrl()}#/privacy`);
  page.on('dialog', (dialog) => dialog.accept());
  await Promise.all([page.waitForEvent('load'), press(page, 'Delete everything in this browser')]);
  await page.waitForSelector('.hero');
  expect([await storedValues(page), await storedRounds(page)]).toEqual([{}, []]);
});
