import { readFileSync } from 'node:fs';
import { expect, vi } from 'vitest';
import { compat, isTooNew } from '../../scripts/browsers.js';
import { press } from '../support/actions.js';
import { PHONE, sees, test, visit } from '../support/browser.js';
import { fixture } from '../support/command.js';
import { learnerTour } from '../support/learner-tour.js';
import { pdf } from '../support/list-files.js';
import { tour } from '../support/tour.js';

vi.setConfig({ testTimeout: 180_000 });

/** The path of everything that Safari 15 or Firefox 115 lacks, such as `['Array', 'at']`. */
const tooNewIn = (features, path = []) =>
  Object.entries(features)
    .filter(([name]) => name !== '__compat')
    .flatMap(([name, feature]) => {
      const here = [...path, name.replace('_static', '')];
      if (isTooNew(feature)) return [here];
      return path.length === 0 || path.join() === 'Intl' ? tooNewIn(feature, here) : [];
    });

function remove(paths) {
  const TypedArray = Object.getPrototypeOf(Int8Array);
  for (const path of paths) {
    const owner = path
      .slice(0, -1)
      .reduce((each, name) => (name === 'TypedArray' ? TypedArray : each?.[name]), globalThis);
    for (const holder of [owner, owner?.prototype, path[0] === 'Window' && globalThis])
      if (holder) Reflect.deleteProperty(holder, path[path.length - 1]);
  }
}

const TOO_NEW = [
  ...tooNewIn(compat.javascript.builtins),
  ...tooNewIn(compat.api),
  ['HTMLDialogElement', 'showModal'],
  ['HTMLDialogElement', 'close'],
];
const REMOVAL = `(${remove})(${JSON.stringify(TOO_NEW)});`;

async function age(page) {
  await page.addInitScript(REMOVAL);
  // The worker's script, and not the page's side of it.
  await page.context().route(/assets\/computer-(?!thread)/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: REMOVAL + (await response.text()) });
  });
}

const OLD = { ...PHONE, before: age };

test.each([
  ['game', tour],
  ['learner', learnerTour],
])('with all that is newer than Safari 15 removed, every %s screen plays', async (_, walk) => {
  const page = await visit('', OLD);
  expect(await page.evaluate(() => [AbortSignal.timeout, Object.groupBy])).toEqual([
    undefined,
    undefined,
  ]);
  await walk(page, () => {});
  expect(await page.locator('.too-old').isVisible()).toBe(false);
});

test('it opens a room there, and reads a PDF and a workbook', async () => {
  const page = await visit('#/lists', OLD);
  await press(page, 'New list');
  for (const [name, buffer] of Object.entries({
    'week.pdf': Buffer.from(
      pdf([
        [
          [72, 700, 'otter'],
          [72, 680, 'badger'],
        ],
      ]),
    ),
    'week.xlsx': readFileSync(fixture('documents', 'sheet.xlsx')),
  })) {
    await page.locator('[type=file]').setInputFiles({ name, mimeType: '', buffer });
    await press(page, 'Add these words');
    await sees(page, /Added \d+ words/);
  }
  await page.evaluate(() => location.assign('#/host'));
  await press(page, 'Open the room');
  await page.waitForSelector('.code');
});

test('a browser that is older still is told so', async () => {
  const before = (page) =>
    page.route('**/index-*.css', async (route) => {
      const response = await route.fetch();
      const body = (await response.text()).replace(
        /animation-composition|aspect-ratio/g,
        'no-such',
      );
      await route.fulfill({ response, body });
    });
  const page = await visit('', { before });
  expect(await page.getByText('too old for Hangman').isVisible()).toBe(true);
});
