import { describe, expect } from 'vitest';
import { dealtSecret, pasteList, press, solve, storedRounds, tapKeys } from '../support/actions.js';
import { boardOn, sees, siteUrl, test, visit } from '../support/browser.js';

const at = (time) => ({ timezoneId: 'UTC', before: (page) => page.clock.setFixedTime(time) });
const NOON = at('2026-12-25T12:00Z');

/** A forgotten tab hears nothing from the others, as when the browser has frozen it. */
async function anotherTab(page, { isForgotten = false } = {}) {
  const tab = await page.context().newPage();
  if (isForgotten) await tab.addInitScript(() => delete globalThis.BroadcastChannel);
  await tab.goto(page.url());
  await tab.waitForSelector('main:not(.loading)');
  return tab;
}

const showAgain = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

describe('the daily puzzle', () => {
  test('is the same round in two tabs', async () => {
    const first = await visit('#/daily', NOON);
    await tapKeys(first, 'o');
    const second = await anotherTab(first);
    await tapKeys(second, 'm');
    await expect.poll(() => boardOn(first)).toBe('M__OO');
  });

  test.each([
    ['a win', (tab) => solve(tab, 'me too')],
    ['a tap on Clue', (tab) => press(tab, 'Clue')],
  ])('keeps its first result after %s in a forgotten tab', async (_what, act) => {
    const first = await visit('#/daily', NOON);
    await first.waitForSelector('.keyboard');
    const forgotten = await anotherTab(first, { isForgotten: true });
    await tapKeys(first, 'abcdfghi');
    await sees(first, 'You lose.');
    await act(forgotten);
    await sees(forgotten, 'You lose.');
    await first.reload();
    await sees(first, 'You lose.');
    expect(await storedRounds(first)).toMatchObject([{ won: false }]);
  });

  test('shows a day’s result when the date moves back to it', async () => {
    const page = await visit('#/daily', NOON);
    await solve(page, 'me too');
    await sees(page, 'You win!');
    await page.clock.setFixedTime('2026-12-26T12:00Z');
    await page.reload();
    await tapKeys(page, 'e');
    await page.clock.setFixedTime('2026-12-25T12:00Z');
    await page.reload();
    await sees(page, 'The phrase was: Me too');
  });

  test('can be finished after midnight, and counts for its own day', async () => {
    const page = await visit('#/daily', at('2026-12-25T23:58Z'));
    await tapKeys(page, 'o');
    await page.clock.setFixedTime('2026-12-26T00:01Z');
    await page.reload();
    await tapKeys(page, 'met');
    expect(await page.getByLabel('Your result').inputValue()).toContain('2026-12-25');
    await press(page, 'Today’s puzzle');
    await solve(page, await dealtSecret(page, 'daily'));
    await sees(page, '2 days in a row');
  });

  test('is offered afresh by a Home that was left open overnight', async () => {
    const page = await visit('#/daily', NOON);
    await solve(page, 'me too');
    await press(page, 'Home');
    await sees(page, 'Done today');
    await page.clock.setFixedTime('2026-12-26T08:00Z');
    await showAgain(page);
    await sees(page, /Daily\s+1 day in a row/);
  });
});

test('a tab that is returned to deals a new phrase, and counts nothing twice', async () => {
  const first = await visit('#/solo');
  await first.waitForSelector('.keyboard');
  const forgotten = await anotherTab(first, { isForgotten: true });
  const won = [];
  for (let round = 0; round < 2; round++) {
    won.push(await dealtSecret(first, 'solo'));
    await solve(first, won.at(-1));
    await press(first, 'Play again');
  }
  const third = await dealtSecret(first, 'solo');
  await tapKeys(first, third.match(/[a-z]/)[0]);
  await showAgain(forgotten);
  await expect.poll(() => boardOn(forgotten)).toBe(await boardOn(first));
  await solve(forgotten, third);
  await sees(forgotten, 'You win!');
  expect((await storedRounds(forgotten)).map(({ secret }) => secret)).toEqual([
    ...new Set([...won, third]),
  ]);
});

test('a list that is edited in two tabs loses nothing', async () => {
  const first = await visit('#/lists/week');
  await pasteList(first, 'cat');
  const forgotten = await anotherTab(first, { isForgotten: true });
  await pasteList(first, 'dog');
  await pasteList(forgotten, 'owl');
  await forgotten.getByLabel('Clue 1').fill('It purrs');
  await expect
    .poll(() => showAgain(first).then(() => first.getByLabel('Clue 1').inputValue()))
    .toBe('It purrs');
  await first.goto(`${siteUrl()}#/lists`);
  await sees(first, /3 words: cat, (dog, owl|owl, dog)/);
});

test('a setting that is changed in one tab shows in another', async () => {
  const home = await visit();
  const settings = await anotherTab(home);
  await press(settings, 'Settings');
  await settings.getByRole('radio', { name: 'Hard' }).check();
  await sees(home, ', hard');
});
