// How soon Home shows, and how soon a tap is answered.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { dealtSecret, solve, storedRounds } from '../test/support/actions.js';
import { findChromium, launch } from '../test/support/chromium.js';
import { serve } from '../test/support/serve.js';
import { environment, installedCommand, percentile, report, reportRatio } from './support.js';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const STORED_ROUNDS = 20_000;
const HOME_LOADS = 31;
const TAPS = 200;
const PAUSE_MS = 250;

/** Plays one round, and stores it again and again with other words, one in five of them lost. */
async function storeRounds(page, url, count) {
  await page.goto(`${url}#/solo`);
  await solve(page, await dealtSecret(page, 'solo'));
  await page.waitForSelector('.result');
  const [played] = await storedRounds(page);
  const entries = readdirSync('packs').flatMap((name) =>
    readFileSync(join('packs', name), 'utf8')
      .split('\n')
      .filter((line) => line.includes('\t'))
      .map((line) => [name.replace('.tsv', ''), ...line.split('\t')]),
  );
  const rounds = Array.from({ length: count - 1 }, (_, index) => {
    const [deck, secret, clue] = entries[index % entries.length];
    return {
      ...played,
      deck,
      secret,
      clue,
      pass: Math.floor(index / entries.length),
      won: index % 5 > 0,
    };
  });
  await page.evaluate(async (json) => {
    const request = indexedDB.open('hangman');
    await new Promise((resolve) => request.addEventListener('success', resolve));
    const transaction = request.result.transaction('rounds', 'readwrite');
    for (const round of JSON.parse(json)) transaction.objectStore('rounds').add(round);
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  }, JSON.stringify(rounds));
}

/** From the start of a page load to the end of the frame that shows Home with its figures. */
function timeHome() {
  globalThis.shown = new Promise((resolve) => {
    new MutationObserver(() => {
      if (document.querySelector('.way-practice'))
        requestAnimationFrame(() => globalThis.setTimeout(() => resolve(performance.now())));
    }).observe(document, { subtree: true, childList: true });
  });
}

async function homeTimes(browser, url) {
  const newPage = async () =>
    (await browser.newContext({ ...PHONE, serviceWorkers: 'block' })).newPage();
  const [fresh, veteran] = [await newPage(), await newPage()];
  await storeRounds(veteran, url, STORED_ROUNDS);
  for (const page of [fresh, veteran]) await page.addInitScript(timeHome);
  const load = async (page) => {
    await page.goto('about:blank');
    await page.goto(url);
    return page.evaluate(() => globalThis.shown);
  };
  const [, first] = [await load(fresh), await load(veteran)];
  const [without, withRounds] = [[], []];
  for (let run = 0; run < HOME_LOADS; run++) {
    without.push(await load(fresh));
    withRounds.push(await load(veteran));
  }
  await Promise.all([fresh, veteran].map((page) => page.context().close()));
  reportRatio(
    'Home with 20,000 stored rounds, against none',
    percentile(withRounds, 0.5),
    percentile(without, 0.5),
    'ms',
    { atMost: 1.5 },
  );
  report('The one load that first adds them all up', first, ' ms');
}

/** From the finger lifting to the end of the frame that shows the answer. */
function timeNextTap() {
  globalThis.answered = new Promise((resolve) => {
    const onLift = ({ timeStamp }) => {
      const afterFrame = () =>
        requestAnimationFrame(() =>
          globalThis.setTimeout(() => resolve(performance.now() - timeStamp)),
        );
      const watcher = new MutationObserver(() => {
        watcher.disconnect();
        afterFrame();
      });
      watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
    };
    addEventListener('pointerup', onLift, { once: true, capture: true });
  });
}

async function tapTimes(page, selector) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const times = [];
  for (let tap = 0; tap < TAPS; tap++) {
    if (await page.locator('.result').count())
      await page.getByRole('button', { name: 'Next word' }).tap();
    // The game ignores taps for a moment after a round begins.
    await page.waitForSelector('.changing', { state: 'detached' });
    // A raw touch, and a pause after it, keep Playwright's own scripts out of the slowed page.
    const { x, y, width, height } = await page.locator(selector).first().boundingBox();
    await page.evaluate(timeNextTap);
    await setTimeout(PAUSE_MS);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await setTimeout(PAUSE_MS);
    times.push(await page.evaluate(() => globalThis.answered));
  }
  return times;
}

export default async function web() {
  const server = await serve(installedCommand(), [], environment());
  const browser = await launch(await findChromium());
  try {
    const page = await (await browser.newContext(PHONE)).newPage();
    await page.goto(`${server.url}#/journey`);
    await homeTimes(browser, server.url);
    const times = await tapTimes(page, '.key.unused');

    const bare = await (await browser.newContext(PHONE)).newPage();
    await bare.setContent(
      '<meta name="viewport" content="width=device-width"><button onclick="this.textContent++">0</button>',
    );
    const bareTimes = await tapTimes(bare, 'button');
    for (const share of [0.5, 0.95, 0.99]) {
      reportRatio(
        `A tap with the CPU slowed 4×, against a bare button's, percentile ${share * 100}`,
        percentile(times, share),
        percentile(bareTimes, share),
        'ms',
        share === 0.95 ? { atMost: 1.5 } : {},
      );
    }
  } finally {
    await browser.close();
    server.stop();
  }
}
