import AxeBuilder from '@axe-core/playwright';
import { expect, vi } from 'vitest';
import { control, press, tapKeys } from '../support/actions.js';
import { linkTo, PHONE, sees, test, visit } from '../support/browser.js';
import { learnerTour } from '../support/learner-tour.js';
import { entriesOf } from '../support/packs.js';
import { teacherTour } from '../support/teacher-tour.js';
import { tour } from '../support/tour.js';

vi.setConfig({ testTimeout: 300_000 });

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

/** The visible controls that Tab never reaches. A radio group counts once. */
async function unreachable(page) {
  const count = await page.evaluate(() => {
    const root = document.querySelector('dialog[open]') ?? document;
    const all = [
      ...root.querySelectorAll(
        'a, summary, button:enabled, select, textarea, input:not(.unseen, [type=radio]), :checked[type=radio]',
      ),
    ];
    globalThis.waiting = new Set(all.filter((element) => element.checkVisibility()));
    globalThis.waiting.delete(document.activeElement);
    document.onkeyup = () => globalThis.waiting.delete(document.activeElement);
    return all.length;
  });
  for (let tab = 0; tab < count + 3; tab++) await page.keyboard.press('Tab');
  return page.evaluate(() => [...globalThis.waiting].map((element) => element.outerHTML));
}

const DESKTOP = { viewport: { width: 1366, height: 768 } };

test.each([
  ['light', 'game', SMALL_PHONE, tour],
  ['dark', 'game', DESKTOP, tour],
  ['dark', 'learner', SMALL_PHONE, learnerTour],
  ['light', 'learner', DESKTOP, learnerTour],
  ['light', 'teacher', SMALL_PHONE, teacherTour],
  ['dark', 'teacher', DESKTOP, teacherTour],
])(
  'in the %s scheme every %s screen passes axe, fits the width and can be reached by Tab',
  async (colorScheme, _, device, walk) => {
    const page = await visit('', { colorScheme, ...device });
    const faults = [];
    await walk(page, async (screen) => {
      const { violations } = await new AxeBuilder({ page }).withTags(WCAG_22_AA).analyze();
      faults.push(
        ...violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${screen}: ${id}: ${html}`),
        ),
      );
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      if (width > device.viewport.width) faults.push(`${screen}: too wide`);
      faults.push(...(await unreachable(page)).map((html) => `${screen}: unreachable: ${html}`));
    });
    expect(faults).toEqual([]);
  },
);

test('a duel and a round of spaces can be played by keyboard alone', async () => {
  const page = await visit();
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await page.waitForSelector('.hero');
  await keys(...Array(11).fill('Tab'), 'Enter');
  await sees(page, 'look away');
  await keys('h', 'i', 'Enter');
  for (const step of ['How many', 'Pass the game']) {
    await sees(page, step);
    await page.waitForSelector('.game:not(.changing)');
    await keys('Enter');
  }
  await keys('h', 'i');
  await sees(page, 'You win the game!');
  await page.waitForSelector('.result button:focus');
  await keys('Enter');
  await sees(page, 'Player 2, type');

  await page.goto(linkTo(['at'], { game: 'spaces' }));
  await sees(page, 'How many spaces');
  await keys('Enter', 'a', '0', 'Enter', '1', 't', 'Enter');
  await sees(page, 'Round score: 100');
});

test('a screen reader hears the result, the misses left and the board after each guess', async () => {
  const page = await visit(linkTo(['cat']));
  const announced = () => page.getByRole('status').textContent();
  await tapKeys(page, 'a');
  expect(await announced()).toBe(
    'Hit! A fills 1 blank. 8 misses left. 1 word. Word 1: blank, A, blank.',
  );
  await tapKeys(page, 'z');
  expect(await announced()).toBe(
    'Miss. There is no Z. 7 misses left. 1 word. Word 1: blank, A, blank.',
  );
});

test('hits and misses differ in shape, not only in colour', async () => {
  const page = await visit(linkTo(['cat']));
  await tapKeys(page, 'az');
  const shape = (name) =>
    control(page, name).evaluate((key) => ({
      filled: getComputedStyle(key).backgroundColor !== 'rgba(0, 0, 0, 0)',
      marked: getComputedStyle(key, '::after').content !== 'none',
    }));
  expect(await Promise.all(['A, hit', 'Z, miss', 'B'].map(shape))).toEqual([
    { filled: true, marked: true },
    { filled: false, marked: true },
    { filled: true, marked: false },
  ]);
});

test.each(['reduce', 'no-preference'])(
  'motion follows the preference %s',
  async (reducedMotion) => {
    const page = await visit(linkTo(['cat']), { reducedMotion });
    const duration = await page
      .locator('.story-glide')
      .first()
      .evaluate((path) => getComputedStyle(path).transitionDuration);
    expect(duration === '0s').toBe(reducedMotion === 'reduce');
  },
);

const offScreen = (page) =>
  page.locator('.story, .tile, .key').evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { left, right, bottom, width } = element.getBoundingClientRect();
        return (
          left < 0 ||
          right > visualViewport.width ||
          bottom + scrollY > visualViewport.height ||
          width < 4
        );
      })
      .map((element) => element.outerHTML),
  );

test('péremption fits at 320 px and is won by touch', async () => {
  const page = await visit(linkTo(['péremption'], { lang: 'fr' }), SMALL_PHONE);
  await page.waitForSelector('.keyboard');
  expect(await offScreen(page)).toEqual([]);
  for (const key of 'PERMTION') await control(page, key).tap();
  await sees(page, 'You win!');
});

const [longest] = entriesOf('sayings').toSorted((a, b) => b.text.length - a.text.length);

test.each([
  [`${longest.text}=${longest.clue}`, { lang: 'en' }],
  ['инопланетянин=👽', { lang: 'ru' }],
  ['bibliothèque=📚', { lang: 'fr', strictAccents: true }],
])(
  'at 360×640 the drawing, the board, the clue and the keys of %s need no scrolling',
  async (entry, rules) => {
    const page = await visit(linkTo([entry], rules), PHONE);
    await press(page, 'Clue');
    await sees(page, 'Clue: ');
    expect(await offScreen(page)).toEqual([]);
  },
);
