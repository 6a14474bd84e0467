import { afterAll, test as anyTest, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { makeLink } from '../../src/sharing/links.js';
import { launch } from './chromium.js';
import { COMMAND, environment } from './command.js';
import { serve } from './serve.js';

const executable = inject('chromium');

export const test = anyTest.skipIf(!executable);

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

let browser;
let server;

beforeAll(async () => {
  if (executable)
    [browser, server] = await Promise.all([launch(executable), serve(COMMAND, [], environment())]);
});

afterAll(async () => {
  server?.stop();
  await browser?.close();
});

export const siteUrl = () => server.url;

/** A class link with these entries, each `text` or `text=clue`. */
export const linkTo = (entries, rules = {}) =>
  makeLink(server.url, {
    game: 'solo',
    lang: 'en',
    title: 'Week 1',
    entries: entries.map((entry) => ({ text: entry.split('=')[0], clue: entry.split('=')[1] })),
    ...rules,
  });

/** A page in a fresh profile. Any error, policy violation or request elsewhere fails the test. */
export async function visit(address = '', { before, ...options } = {}) {
  const url = new URL(address, server.url);
  // The service worker fetches the whole game, which only the tests of offline play need.
  const context = await browser.newContext({
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    ...options,
  });
  context.setDefaultTimeout(15_000);
  const faults = [];
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on(
    'console',
    (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()),
  );
  context.on(
    'request',
    (request) => new URL(request.url()).origin !== url.origin && faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await before?.(page);
  await page.goto(url.href);
  return page;
}

export const sees = (page, text) =>
  expect.poll(() => page.locator('#app').innerText()).toMatch(text);

export const boardOn = (page) =>
  page
    .locator('.tile')
    .evaluateAll((tiles) =>
      tiles.map((tile) => (tile.matches('.blank') ? '_' : tile.textContent)).join(''),
    );

export const missesOn = async (page) => Number(await page.locator('.count b').innerText());
