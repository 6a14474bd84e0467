import { expect, vi } from 'vitest';
import { readCatalogue } from '../../scripts/catalogue-files.js';
import { dealtSecret, press, tapKeys } from '../support/actions.js';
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
import { cutOffTexts, switchDeviceTo } from '../support/fit.js';
import { learnerTour } from '../support/learner-tour.js';
import { tour } from '../support/tour.js';

vi.setConfig({ testTimeout: 240_000 });

const said = (code, id) => readCatalogue(code).messages[id];
const rootOf = (page) => page.evaluate(() => [document.documentElement.lang, document.dir]);

test('a first visit follows the device, in its screens and its words', async () => {
  const page = await visit('', { ...PHONE, locale: 'he-IL' });
  await page.getByRole('link', { name: said('he', 'home.play'), exact: true }).tap();
  await page.waitForSelector('.clue svg');
  expect(await rootOf(page)).toEqual(['he', 'rtl']);
  expect(await dealtSecret(page, 'journey')).toMatch(/^[א-ת]/);
  const [first, second] = await page
    .locator('.tile')
    .evaluateAll((tiles) => tiles.map(({ offsetLeft }) => offsetLeft));
  expect(first).toBeGreaterThan(second);
});

test('the journey’s first round can be played on the first messages alone', async () => {
  const page = await visit('#/journey', {
    before: (opened) => opened.route('**/*-rest.js', () => {}),
  });
  await sees(page, 'Tap a letter.');
  const secret = await dealtSecret(page, 'journey');
  await page.keyboard.insertText('я');
  await sees(page, 'Use the Latin alphabet');
  await tapKeys(page, secret[0]);
  await sees(page, /Hit! . fills \d blanks?\. 8 misses left/);
  await page.keyboard.press(secret[0]);
  await sees(page, 'You already tried');
});

test('the screens, the words and the clues are three choices, which are kept', async () => {
  const page = await visit('#/languages');
  await page.getByLabel('Language of the words').selectOption('Spanish · Español');
  await page.getByLabel('Language of the clues').selectOption('English');
  await page.getByLabel('Language of the screens').selectOption('Deutsch');
  await sees(page, said('de', 'settings.modelWritten'));
  await page.goto(`${siteUrl()}#/packs`);
  await page.reload();
  await page.getByRole('link', { name: said('de', 'topic.numbers') }).click();
  await page.getByRole('button', { name: said('de', 'play.clue') }).click();
  await expect.poll(() => page.locator('.clue bdi').innerText()).toMatch(/^[a-z]+$/);
  expect(await page.locator('.key').allInnerTexts()).toContain('Ñ');
  expect(await rootOf(page)).toEqual(['de', 'ltr']);
});

test('the teacher’s screens fall back to English', async () => {
  const page = await visit('#/lists', { locale: 'sv' });
  await sees(page, 'Turn this week’s words');
  await page.getByRole('link', { name: said('sv', 'app.home') }).click();
  await sees(page, said('sv', 'home.more'));
});

test('each player in a room has their own language, and sees a syllable fill', async () => {
  const host = await visit('#/host');
  await host.getByRole('radio', { name: 'Duel' }).check();
  await press(host, 'Open the room');
  const code = await host.locator('.code').innerText();
  const players = [];
  for (const locale of ['ko', 'fr']) {
    const page = await visit(`#/room/${code}`, { locale });
    await page.getByLabel(said(locale, 'room.nickname')).fill(locale);
    await page.getByRole('button', { name: said(locale, 'room.join') }).click();
    await sees(page, said(locale, 'game.waitForStart'));
    players.push(page);
  }
  const [korean, french] = players;
  await press(host, 'Start');
  const secret = korean.getByLabel(said('ko', 'game.askYourSecret'));
  // A password box would turn the input method off.
  expect(
    await secret.evaluate((box) => [box.type, getComputedStyle(box).webkitTextSecurity]),
  ).toEqual(['text', 'disc']);
  await secret.fill('사과');
  await korean.keyboard.press('Enter');
  await tapKeys(french, 'ㅅ');
  await expect
    .poll(() =>
      host
        .locator('.tile')
        .allInnerTexts()
        .then((tiles) => tiles.join('|').replace(/\s/g, '')),
    )
    .toBe('ㅅ·|···');
  await french.keyboard.press('k');
  await sees(french, /hangûl|hangeul/i);
});

test.each([
  ['ko', '나비', [['ㄴ'], ['ㅏ']], '나_'],
  ['ja', 'ねこ', [['ｎ', 'ね']], 'ね_'],
  ['vi', 'gấu', [['a', 'â', null]], '_Ấ_'],
  ['ja', '子猫', [['ね', 'ねこ', '猫', null]], '_猫'],
])('an input method types %s', async (lang, secret, compositions, board) => {
  const page = await visit(linkTo([secret], { lang }));
  await page.waitForSelector('.tile');
  await page.waitForSelector('.changing', { state: 'detached' });
  const session = await page.context().newCDPSession(page);
  for (const steps of compositions) {
    // Null commits what has been composed.
    for (const [place, text] of steps.entries()) {
      await session.send('Input.dispatchKeyEvent', {
        type: 'rawKeyDown',
        key: 'a',
        windowsVirtualKeyCode: 229,
      });
      if (text === null) await session.send('Input.insertText', { text: steps[place - 1] });
      else
        await session.send('Input.imeSetComposition', {
          text,
          selectionStart: text.length,
          selectionEnd: text.length,
        });
    }
  }
  await expect.poll(() => boardOn(page)).toBe(board);
  expect(await missesOn(page)).toBe(8);
  await sees(page, 'Hit!');
});

test('keys can be laid out as on the language’s keyboard, which is never mirrored', async () => {
  const page = await visit('#/settings', { locale: 'ar' });
  await page.locator('.radios:not(.pictured)').nth(1).getByRole('radio').last().check();
  await page.goto(`${siteUrl()}#/solo`);
  await expect.poll(() => page.locator('.key').first().innerText()).toBe('ض');
  expect(await page.locator('.keys').first().getAttribute('dir')).toBe('ltr');
});

test('a browser with no Welsh names of its own shows no codes for them', async () => {
  const page = await visit('#/calendar', { locale: 'cy-GB' });
  expect(await page.locator('.month h2').innerText()).toMatch(/^\p{L}{3,} \d{4}$/u);
  await page.goto(`${siteUrl()}#/languages`);
  await page
    .locator('option', { hasText: /^(German|Almaeneg) · Deutsch$/ })
    .first()
    .waitFor({ state: 'attached' });
});

test.each([
  ['de', 'M', 4],
  ['ja', '日', 5],
  ['ar', 'س', 6],
])('the calendar’s week starts where it does in %s', async (locale, first, column) => {
  const before = (opened) => opened.clock.setFixedTime('2026-10-15T12:00');
  const page = await visit('#/calendar', { locale, before });
  expect(await page.locator('.days small').first().innerText()).toBe(first);
  // That month began on a Thursday.
  expect(
    await page
      .locator('.day')
      .first()
      .evaluate((day) => getComputedStyle(day).gridColumnStart),
  ).toBe(String(column));
});

test.each([
  ['game', tour],
  ['learner', learnerTour],
])('no %s screen cuts a text off at 320 px', async (_, walk) => {
  const page = await visit('', { ...PHONE, viewport: { width: 320, height: 568 } });
  const faults = [];
  await walk(page, async (screen) => {
    for (const code of ['de', 'fi', 'ar', 'hi', 'th', 'ko', 'ja', 'en']) {
      await switchDeviceTo(page, code);
      faults.push(...(await cutOffTexts(page)).map((text) => `${screen}, ${code}: ${text}`));
    }
  });
  expect(faults).toEqual([]);
});
