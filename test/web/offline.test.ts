import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve as listen } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { expect, onTestFinished } from 'vitest';
import { buildWorker } from '../../scripts/build-web.js';
import { sees, test, visit } from '../support/browser.js';
import { fixture, newFolder, ROOT } from '../support/command.js';

const BASE = '/games/hangman/';

/** The worker of release 1.0, which browsers still hold. It serves a fresh page if it can. */
const releasedWorker = (files) => `
  const CACHE = 'hangman ' + registration.scope + ' 0123456789abcdef';
  oninstall = (event) => event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(${JSON.stringify(files)})));
  onactivate = (event) => event.waitUntil(clients.claim());
  onfetch = (event) => event.respondWith(respond(event.request));
  async function respond(request) {
    const path = request.url.replace(/[?#].*/, '');
    const kept = await (await caches.open(CACHE)).match(path, { ignoreVary: true });
    if (!kept) return fetch(request);
    if (request.mode !== 'navigate') return kept;
    return fetch(path, { cache: 'no-cache' }).catch(() => kept);
  }`;

/** The built game as another version would be: every asset has a new name. */
async function version(name, { isReleased = false } = {}) {
  const root = newFolder();
  cpSync(join(ROOT, 'dist', 'web'), root, { recursive: true });
  const scripts = readdirSync(join(root, 'assets')).filter((file) => /\.(js|css)$/.test(file));
  const anyName = new RegExp(scripts.join('|'), 'g');
  for (const file of ['index.html', ...scripts.map((script) => `assets/${script}`)]) {
    const text = readFileSync(join(root, file), 'utf8').replace(anyName, `${name}-$&`);
    writeFileSync(join(root, file), text.replace('<html', `<html data-version="${name}"`));
  }
  for (const file of scripts)
    renameSync(join(root, 'assets', file), join(root, 'assets', `${name}-${file}`));
  const files = ['./', ...scripts.map((file) => `assets/${name}-${file}`)];
  if (isReleased) writeFileSync(join(root, 'offline.js'), releasedWorker(files));
  else await buildWorker(root);
  return root;
}

/** A plain host. Tests change its `rootFor`, which drops the connection by giving no folder. */
async function hostOf(root) {
  const host = { rootFor: (_path) => root };
  const app = new Hono().use(`${BASE}*`, (context, next) => {
    const path = context.req.path.slice(BASE.length);
    const folder = host.rootFor(path);
    if (!folder) context.env.incoming.destroy();
    context.header('Cache-Control', 'no-store');
    return serveStatic({ root: folder ?? root, rewriteRequestPath: () => path })(context, next);
  });
  const server = listen({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  host.url = `http://127.0.0.1:${server.address().port}${BASE}`;
  return host;
}

const WITH_WORKER = { serviceWorkers: 'allow' };
const OFFLINE = () => undefined;

async function install(host) {
  const page = await visit(host.url, WITH_WORKER);
  await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
  return page;
}

/** Looks for an update now, as the browser soon would, and waits until it has worked or failed. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing || registration.waiting)
      await new Promise((resolve) => setTimeout(resolve, 20));
  });

const versionOn = (page) => page.locator('html').getAttribute('data-version');

/** Opens a screen whose code is loaded on demand. */
async function expectWhole(page, name) {
  expect(await versionOn(page)).toBe(name);
  await page.evaluate(() => {
    location.hash = '#/challenge';
  });
  await page.getByLabel('Secret word').waitFor();
}

const cachesOn = (page) => page.evaluate(() => caches.keys());

test.for([
  ['only its page', /^$/],
  ['its page, its worker and its first script', /^$|offline|index/],
])('going offline when a new version has sent %s leaves the old one whole', async ([, sent]) => {
  const [old, next] = [await version('old'), await version('new')];
  const host = await hostOf(old);
  const page = await install(host);
  host.rootFor = (path) => (sent.test(path) ? next : undefined);
  await page.reload();
  await update(page).catch(() => {});
  host.rootFor = OFFLINE;
  await expectWhole(page, 'old');
  await page.reload();
  await expectWhole(page, 'old');
});

test('an update leaves an open tab whole, and the next load has the new version, even offline', async () => {
  const [old, next] = [await version('old'), await version('new')];
  const host = await hostOf(old);
  const page = await install(host);
  host.rootFor = () => next;
  await update(page);
  host.rootFor = OFFLINE;
  const second = await page.context().newPage();
  await second.goto(host.url);
  await expectWhole(second, 'new');
  await expectWhole(page, 'old');
});

test('a host that still sends the old page with the new worker is tried again later', async () => {
  const [old, next] = [await version('old'), await version('new')];
  const host = await hostOf(old);
  const page = await install(host);
  host.rootFor = (path) => (path === '' ? old : next);
  await update(page);
  host.rootFor = () => next;
  await update(page);
  await page.reload();
  await expectWhole(page, 'new');
});

test.for([
  ['this worker', false],
  ['the worker of release 1.0', true],
])('reloading one tab updates from %s, and clears only its caches', async ([, isReleased]) => {
  const [old, next] = [await version('old', { isReleased }), await version('new')];
  const host = await hostOf(old);
  const page = await install(host);
  const [oldCache] = await cachesOn(page);
  const neighbour = `hangman ${host.url}copy/ 0123456789abcdef`;
  await page.evaluate((name) => caches.open(name), neighbour);
  host.rootFor = () => next;
  const reloadAndList = async () => {
    await page.reload();
    await page.waitForTimeout(3000);
    return cachesOn(page);
  };
  await expect.poll(reloadAndList, { timeout: 40_000 }).not.toContain(oldCache);
  expect(await cachesOn(page)).toEqual([neighbour, expect.any(String)]);
  host.rootFor = OFFLINE;
  await page.reload();
  await expectWhole(page, 'new');
});

test('the reader of text files is fetched only for a file, and then works offline', async () => {
  const host = await hostOf(join(ROOT, 'dist', 'web'));
  const page = await visit(`${host.url}#/lists/one`, WITH_WORKER);
  const isKept = () =>
    page.evaluate(async () => {
      const kept = await (await caches.open((await caches.keys())[0])).keys();
      return kept.some(({ url }) => url.includes('/decode-'));
    });
  async function chooseFile() {
    await page.getByLabel('choose or drop a file').setInputFiles(fixture('lists', 'comma.csv'));
    await sees(page, '3 words, 3 with a clue');
  }
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null))
    .toBe(true);
  expect(await isKept()).toBe(false);
  await chooseFile();
  await expect.poll(isKept).toBe(true);
  host.rootFor = () => undefined;
  await page.reload();
  await chooseFile();
});
