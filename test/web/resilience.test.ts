import { once } from 'node:events';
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
import { boardOn, linkTo, sees, siteUrl, test, visit } from '../support/browser.js';
import { COMMAND, environment, ROOT } from '../support/command.js';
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
  const page = await visit(url, { serviceWorkers: 'allow' });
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
  await page.getByLabel('Language of the words').selectOption('Turkish · Türkçe');
  await press(page, 'Done', 'Play');
  await solve(page, await dealtSecret(page, 'journey'));
  await sees(page, 'You win!');
  await page.goto(`${url}index.html#/lists/new`);
  await pasteList(page, 'cat');
  await press(page, 'Get the class link');
  expect(await sharedLink(page)).toContain(`${url}index.html#h1.`);
});

test('over plain HTTP, with no service worker or clipboard, links are made, copied and played', async () => {
  const page = await visit(`${siteUrl().replace('127.0.0.1', 'school.test')}#/challenge`, {
    serviceWorkers: 'allow',
  });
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
