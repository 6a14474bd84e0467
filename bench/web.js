// What a first visit transfers before a round can be played, and how soon a tap is answered.
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { findChromium, launch } from '../test/support/chromium.js';
import { serve } from '../test/support/serve.js';
import { environment, installedCommand, percentile, report } from './support.js';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const TAPS = 60;
const PAUSE_MS = 250;

async function firstLoad(page, url) {
  const sizes = [];
  page
    .context()
    .on('response', (response) =>
      sizes.push(response.body().then((body) => gzipSync(body).length)),
    );
  await page.goto(url);
  await page.getByRole('link', { name: 'Play', exact: true }).tap();
  await page.waitForSelector('.key');
  return (await Promise.all([...sizes])).reduce((sum, size) => sum + size, 0);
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
      await page.getByRole('button', { name: 'Play again' }).tap();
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
    report('Before the first round, gzipped', (await firstLoad(page, server.url)) / 1000, ' kB', {
      atMost: 60,
    });
    const times = await tapTimes(page, '.key.unused');

    const bare = await (await browser.newContext(PHONE)).newPage();
    await bare.setContent(
      '<meta name="viewport" content="width=device-width"><button onclick="this.textContent++">0</button>',
    );
    const bareTimes = await tapTimes(bare, 'button');
    for (const share of [0.5, 0.95, 0.99]) {
      report(
        `A tap with the CPU slowed 4×, percentile ${share * 100}`,
        percentile(times, share),
        ' ms',
        {
          atMost: 50,
          beside: `a bare button takes ${percentile(bareTimes, share).toFixed(1)} ms`,
        },
      );
    }
  } finally {
    await browser.close();
    server.stop();
  }
}
