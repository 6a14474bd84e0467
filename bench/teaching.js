// How soon a year's class book opens, and what idle homework costs a server.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { findChromium, launch } from '../test/support/chromium.js';
import { serve } from '../test/support/serve.js';
import { storeValues, termOf } from '../test/support/term.js';
import { environment, installedCommand, percentile, reportRatio } from './support.js';

const LOADS = 21;
const HOMEWORKS = 5000;
const PER_CONNECTION = 10;
/** Longer than a room stays in memory after its last visitor. */
const IDLE_MS = 120_000;

/** From the start of a page load to the end of the frame that shows the book. */
function timeBook() {
  globalThis.shown = new Promise((resolve) => {
    new MutationObserver(() => {
      if (document.querySelector('.page.wide'))
        requestAnimationFrame(() => globalThis.setTimeout(() => resolve(performance.now())));
    }).observe(document, { subtree: true, childList: true });
  });
}

async function classBook() {
  const server = await serve(installedCommand(), [], environment());
  const browser = await launch(await findChromium());
  async function load(page) {
    await page.goto('about:blank');
    await page.goto(`${server.url}#/book`);
    return page.evaluate(() => globalThis.shown);
  }
  try {
    const pages = [
      await browser.newPage({ serviceWorkers: 'block' }),
      await browser.newPage({ serviceWorkers: 'block' }),
    ];
    for (const page of pages) await page.addInitScript(timeBook).then(() => load(page));
    await storeValues(pages[1], termOf(35, 40));
    const times = [[], []];
    for (let run = 0; run < LOADS; run++)
      for (const [index, page] of pages.entries()) times[index].push(await load(page));
    const shown = await Promise.all(
      ['.grades tbody tr', '.stacked'].map((part) => pages[1].locator(part).count()),
    );
    if (shown.join() !== '35,40')
      throw new Error(`The book shows ${shown.join(' pupils and ')} weeks.`);
    const [empty, full] = times.map((each) => percentile(each, 0.5));
    reportRatio('A class book of 35 pupils and 40 weeks, against none', full, empty, 'ms', {
      atMost: 3,
    });
  } finally {
    await browser.close();
    server.stop();
  }
}

/** Each has 20 words and 30 pupils, and one of those has made a guess. */
async function setHomework(url, teacher) {
  const term = termOf(30, 1).map(([, work]) => work);
  const pupils = term.map(({ pupil }, index) => ({
    name: pupil,
    code: String(100_000_000 + index),
  }));
  const socket = io(url, {
    transports: ['websocket'],
    auth: { protocol: 2 },
    forceNew: true,
    extraHeaders: { 'X-Forwarded-For': `10.0.${teacher >> 8}.${teacher % 256}` },
  });
  async function ask(event, message) {
    const reply = await socket.timeout(30_000).emitWithAck(event, message);
    if (!reply.ok) throw new Error(`${event} was refused: ${reply.refusal.code}`);
    return reply;
  }
  for (let count = 0; count < PER_CONNECTION; count++) {
    const { code } = await ask('set-homework', {
      token: randomBytes(16).toString('hex'),
      settings: { game: 'solo', lang: 'en', spacesAllowed: 3, title: 'Week 1' },
      cards: term[0].marks.map(({ text }) => ({ text })),
      due: '2027-01-15',
      pupils,
    });
    await ask('enter', { code, token: pupils[0].code });
    await ask('send', { id: code, command: { kind: 'guess', text: 'e', round: 1 } });
  }
  socket.close();
}

const megabytes = ({ pid }) =>
  (Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) * 1024) / 1e6;

async function idleHomework() {
  const store = environment();
  const start = (env) => serve(installedCommand(), ['--behind-proxy'], env);
  const servers = [await start(environment()), await start(store)];
  const compare = (name, target) =>
    reportRatio(name, megabytes(servers[1]), megabytes(servers[0]), 'MB', target);
  try {
    for (let teacher = 0; teacher < HOMEWORKS / PER_CONNECTION; teacher++)
      await setHomework(servers[1].url, teacher);
    await setTimeout(IDLE_MS);
    compare('5,000 homeworks, 2 minutes after they were set', { atMost: 1.2 });
    await servers[1].stop();
    servers[1] = await start(store);
    await setTimeout(IDLE_MS / 4);
    compare('The same, after a restart', { atMost: 1.2 });
  } finally {
    for (const server of servers) await server.stop();
  }
}

export default async function teaching() {
  await classBook();
  await idleHomework();
}
