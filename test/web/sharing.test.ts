import { readFileSync } from 'node:fs';
import jsQR from 'jsqr';
import { expect } from 'vitest';
import {
  control,
  dealtSecret,
  pasteList,
  press,
  sharedLink,
  solve,
  tapKeys,
} from '../support/actions.js';
import { linkTo, missesOn, PHONE, sees, siteUrl, test, visit } from '../support/browser.js';
import { fixture, hangman } from '../support/command.js';
import { entriesOf } from '../support/packs.js';

/** Draws the page's QR code and reads it with an independent decoder. */
async function scan(page) {
  const size = 800;
  const pixels = await page.locator('.qr').evaluate((svg, side) => {
    const canvas = new OffscreenCanvas(side, side).getContext('2d');
    canvas.scale(side / svg.viewBox.baseVal.width, side / svg.viewBox.baseVal.width);
    canvas.fill(new Path2D(svg.querySelector('path').getAttribute('d')));
    return canvas
      .getImageData(0, 0, side, side)
      .data.filter((_, index) => index % 4 === 3)
      .join();
  }, size);
  const shades = pixels.split(',');
  return jsQR(
    Uint8ClampedArray.from({ length: size * size * 4 }, (_, index) => 255 - shades[index >> 2]),
    size,
    size,
  ).data;
}

test('a challenge hides its word, scans, and plays in a fresh profile', async () => {
  const page = await visit('#/challenge');
  await page.getByLabel('Secret word').fill('zebra');
  await page.getByLabel('Clue').fill('<img src=x> & stripes');
  await press(page, 'Fewer', 'Make the link');
  await sees(page, 'points at localhost');
  const link = await sharedLink(page);
  await page.reload();
  expect(await scan(page)).toBe(link);
  await page.goBack();
  expect(await page.getByLabel('Secret word').inputValue()).toBe('zebra');
  expect(link + Buffer.from(link.split('#h1.')[1], 'base64url')).not.toMatch(/zebra|stripes/i);

  const friend = await visit(link);
  await press(friend, 'Clue');
  await sees(friend, 'Clue: <img src=x> & stripes');
  expect(await missesOn(friend)).toBe(7);
  await tapKeys(friend, 'zebra');
  await sees(friend, 'Well done. You win the game!');
});

test('a link from the terminal plays too', async () => {
  const { stdout, stderr } = hangman(['link', '--misses', '1', '--base', siteUrl()], ['ice cream']);
  expect(stderr).toMatch(/█.*points at localhost/s);
  const page = await visit(stdout.trim());
  await tapKeys(page, 'z');
  await sees(page, 'Sorry, you lose.\n\nThe phrase was: ice cream');
});

test('a teacher corrects a list, and a pupil plays it and practises what they missed', async () => {
  const page = await visit('#/lists');
  await press(page, 'New list', 'Get the class link');
  await sees(page, 'Add some words first.');
  await page.getByLabel('Name', { exact: true }).fill('<b>Week 1</b>');
  await page.getByLabel('Paste or type').fill('pig');
  await page.reload();
  await press(page, 'Get the class link');
  await sees(page, 'still holds words');
  await pasteList(page, '1. cat\n2. caff\n???');
  await sees(page, 'Line 3, "???": it has nothing to guess');
  await page.getByLabel('Word 2', { exact: true }).fill('!');
  await press(page, 'Get the class link');
  await sees(page, 'Word 2: That has nothing to guess.');
  await page.getByLabel('Word 2', { exact: true }).fill('café');
  await page.getByLabel('Accented letters').check();
  await page.getByLabel('Misses allowed').selectOption('3');
  await page.getByRole('radio', { name: 'Flower' }).check();
  await page.reload();
  await press(page, 'Get the class link');

  const pupil = await visit(await sharedLink(page));
  await sees(pupil, '<b>Week 1</b>');
  await pupil.getByRole('img', { name: /^Flower/ }).waitFor();
  for (const next of ['Next word', 'See results']) {
    await tapKeys(pupil, (await dealtSecret(pupil, 'link')) === 'cat' ? 'cat' : 'cafexz');
    await press(pupil, next);
  }
  await sees(
    pupil,
    /You won 1 of 2 rounds.\s+Hand in to your teacher\s+Words to practise\s+café\s+Practise these/,
  );
  await press(pupil, 'Practise these');
  await tapKeys(pupil, 'xyz');
  await press(pupil, 'Next word');
  await solve(pupil, 'café');
  await press(pupil, 'See results');
  await sees(pupil, 'You have won every word');
});

test('a long list makes a link, and says when it is too much for a QR code', async () => {
  const page = await visit('#/lists/long');
  const entries = ['animals', 'food'].flatMap((id) => entriesOf(id));
  await pasteList(page, entries.map(({ text, clue }) => `${text}\t${clue}`).join('\n'));
  await press(page, 'Get the class link');
  await sees(page, 'too much for a QR code');
  await sees(await visit(await sharedLink(page)), `1 of ${entries.length}`);
});

test.each([
  ['cut off', (link) => link.slice(0, -9)],
  ['too long', (link) => link + 'a'.repeat(40_000)],
  ['newer version', (link) => link.replace('#h1.', '#h2.')],
])('a link that is %s says so', async (cause, spoil) => {
  const page = await visit(spoil(linkTo(['cat'])));
  await sees(page, cause);
  await control(page, 'Home').first().waitFor();
});

test.each(JSON.parse(readFileSync(fixture('links-v1.json'), 'utf8')))(
  'a link in format 1 opens: $secret',
  async ({ fragment, secret }) => {
    const page = await visit(fragment);
    await solve(page, secret);
    await sees(page, /You win/);
  },
);

test('a double tap makes no guess in the next word, and Home leads back to the list', async () => {
  const page = await visit(linkTo(['a', 'a']), PHONE);
  await tapKeys(page, 'a');
  await control(page, 'Next word').dblclick();
  await press(page, 'Home', 'Carry on with Week 1');
  await sees(page, '2 of 2');
  expect(await missesOn(page)).toBe(8);
});
