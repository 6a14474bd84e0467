// What a first visit transfers in each language, until its first round is on the screen.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { catalogueCodes } from '../scripts/catalogue-files.js';
import { findChromium, launch } from '../test/support/chromium.js';
import { serve } from '../test/support/serve.js';
import { environment, installedCommand, report } from './support.js';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** The first word is drawn at random, so its picture counts as the heaviest that it could be. */
const heaviestSheet = () =>
  Math.max(
    ...readdirSync('build/pictures').map(
      (name) => gzipSync(`export default ${readFileSync(`build/pictures/${name}`)}`).length,
    ),
  );

async function kilobytes(browser, url, locale) {
  const context = await browser.newContext({ ...PHONE, locale });
  const page = await context.newPage();
  const responses = [];
  context.on('response', (response) => responses.push(response));
  await page.goto(url);
  await page.locator('.hero .button').tap();
  await page.waitForSelector(locale === 'en' ? '.key' : '.clue .emoji');
  const counted = responses.filter((response) => !/\/pictures\//.test(response.url()));
  const bodies = await Promise.all(counted.map((response) => response.body()));
  await context.close();
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  return (bytes + (locale === 'en' ? 0 : heaviestSheet())) / 1000;
}

export default async function firstVisit() {
  const server = await serve(installedCommand(), [], environment());
  const browser = await launch(await findChromium());
  try {
    const sizes = [];
    for (const code of catalogueCodes())
      sizes.push([code, await kilobytes(browser, server.url, code)]);
    const others = sizes.filter(([code]) => code !== 'en').sort(([, a], [, b]) => b - a);
    report('A first visit in English, gzipped', new Map(sizes).get('en'), ' kB', { atMost: 60 });
    report(
      `The heaviest of ${others.length} other languages, ${others[0][0]}`,
      others[0][1],
      ' kB',
      {
        atMost: 70,
        beside: `the lightest is ${others.at(-1)[0]}, at ${others.at(-1)[1].toFixed(1)} kB`,
      },
    );
  } finally {
    await browser.close();
    server.stop();
  }
}
