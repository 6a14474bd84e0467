import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve as listen } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { expect, onTestFinished } from 'vitest';
import { networkAddresses } from '../../src/server/network.js';
import {
  checkSpaces,
  dealtSecret,
  pasteList,
  press,
  setSecret,
  sharedLink,
  solve,
  tapKeys,
} from '../support/actions.js';
import { boardOn, linkTo, missesOn, sees, siteUrl, test, visit } from '../support/browser.js';
import { COMMAND, environment, fixture, ROOT } from '../support/command.js';
import { serve } from '../support/serve.js';

test.each([
  ['#/solo', (page) => tapKeys(page, 'eaq')],
  ['#/spaces', (page) => press(page, 'Start').then(() => checkSpaces(page, 'Q', [1]))],
  ['#/duel', (page) => setSecret(page, 'cat', 3).then(() => press(page, 'I’m ready', 'A', 'Z'))],
])('a reload during %s resumes the round', async (route, play) => {
  const page = await visit(route);
  await play(page);
  const before = await page.locator('main').innerText();
  await page.reload();
  await expect.poll(() => page.locator('main').innerText()).toBe(before);
});

test('two tabs keep their own rounds and lose no statistics, even after a reload', async () => {
  const first = await visit(linkTo(['cat']));
  const second = await first.context().newPage();
  await second.goto(linkTo(['dog']));
  await Promise.all([tapKeys(first, 'ca'), tapKeys(second, 'do')]);
  await first.reload();
  await Promise.all([tapKeys(first, 't'), tapKeys(second, 'g')]);
  await second.reload();
  await sees(second, 'You win!');
  await press(first, 'Home', 'Statistics');
  await sees(first, /Played\s+2\s/);
});

test.each([
  [
    'blocked',
    () => {
      for (const name of ['localStorage', 'sessionStorage']) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('', 'SecurityError');
          },
        });
      }
    },
  ],
  [
    'full',
    () => {
      for (let size = 2 ** 22; size >= 1; size /= 2) {
        try {
          localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
        } catch {}
      }
    },
  ],
])('with storage %s it says so once and still plays', async (_state, spoil) => {
  const page = await visit(linkTo(['cat']), { before: (opened) => opened.addInitScript(spoil) });
  await sees(page, 'not letting the game save');
  await press(page, 'OK');
  await tapKeys(page, 'cat');
  await press(page, 'Home', 'Statistics');
  await sees(page, /Played\s+1\s/);
  expect(await page.locator('.banner').count()).toBe(0);
});

const withStorage = (items) => ({
  before: (page) => page.addInitScript((all) => Object.assign(localStorage, all), items),
});

test('data in format 1 opens whole', async () => {
  const page = await visit(
    '',
    withStorage(JSON.parse(readFileSync(fixture('browser-v1.json'), 'utf8'))),
  );
  await sees(page, 'Animals, easy');
  await press(page, 'Play');
  expect(await missesOn(page)).toBe(7);
  await press(page, 'Home', 'Statistics');
  await sees(page, /Played\s+1\s/);
  await press(page, 'Home');
  await page.getByRole('link', { name: 'Class lists' }).click();
  await sees(page, /Week 12\s+2 words/);
});

test('damaged data is passed over', async () => {
  const keys = ['preferences', 'session:solo', 'round:1', 'list:1'].map((key) => [
    `hangman:1:${key}`,
    '{"plan":',
  ]);
  const page = await visit('#/solo', withStorage(Object.fromEntries(keys)));
  expect(await missesOn(page)).toBe(8);
});

test('under a sub-path of a plain host it installs, and plays everything once the host is gone', async () => {
  const files = serveStatic({
    root: join(ROOT, 'dist', 'web'),
    rewriteRequestPath: (path) => path.replace('/games/hangman', ''),
  });
  const host = listen({
    fetch: new Hono().use('/games/hangman/*', files).fetch,
    hostname: '127.0.0.1',
    port: 0,
  });
  await once(host, 'listening');
  const url = `http://127.0.0.1:${host.address().port}/games/hangman/`;
  const page = await visit(url);
  await expect
    .poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)))
    .toBe(true);
  const tools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await tools.send('Page.getInstallabilityErrors');
  // A test's profile is a private one, which is the only objection allowed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect(await page.getByRole('link', { name: 'Rooms' }).count()).toBe(0);
  host.close();
  host.closeAllConnections();

  await page.goto(`${url}?from=home#/settings`);
  await page.getByLabel('Language').selectOption('Turkish');
  await press(page, 'Done', 'Play');
  await solve(page, await dealtSecret(page, 'solo'));
  await sees(page, 'You win!');
  await page.goto(`${url}index.html#/lists/new`);
  await pasteList(page, 'cat');
  await press(page, 'Get the class link');
  expect(await sharedLink(page)).toContain(`${url}index.html#h1.`);
});

test('over plain HTTP, with no service worker or clipboard, links are made, copied and played', async () => {
  const page = await visit(`${siteUrl().replace('127.0.0.1', 'school.test')}#/challenge`);
  expect(
    await page.evaluate(() =>
      [navigator.serviceWorker, navigator.clipboard, crypto.subtle].some(Boolean),
    ),
  ).toBe(false);
  await page.getByLabel('Secret word').fill('cat');
  await press(page, 'Make the link', 'Copy link');
  await sees(page, 'Copied.');
  expect(await page.locator('main').innerText()).not.toContain('localhost');
  await press(page, 'Try it', 'A');
  expect(await boardOn(page)).toBe('_A_');
});

test('with --classroom, links carry the network address even when made at localhost', async ({
  skip,
}) => {
  const [address] = networkAddresses();
  skip(!address, 'This machine is on no network.');
  const server = await serve(COMMAND, ['--classroom'], environment());
  onTestFinished(server.stop);
  const shared = server.url.replace('127.0.0.1', address);
  expect(server.output).toContain(`${shared}\n████`);
  const page = await visit(`${server.url}#/challenge`);
  await page.getByLabel('Secret word').fill('cat');
  await press(page, 'Make the link');
  expect(await sharedLink(page)).toContain(`${shared}#h1.`);
  expect(await page.locator('main').innerText()).not.toContain('localhost');
});
