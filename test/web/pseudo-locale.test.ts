import { expect, vi } from 'vitest';
import OWN_NAMES from '../../src/languages/names.json' with { type: 'json' };
import { press, solve, storedRounds, storedValues, tapKeys, words } from '../support/actions.js';
import { PHONE, siteUrl, test, visit } from '../support/browser.js';
import { learnerTour } from '../support/learner-tour.js';
import { teacherTour } from '../support/teacher-tour.js';
import { tour } from '../support/tour.js';

vi.setConfig({ testTimeout: 180_000 });

const PSEUDO = { ...PHONE, locale: 'ar-XB' };

/** What the tests type, which stays as it is. */
const TYPED =
  /péremption|Pack my box.*!|Week 12|Anne?|Bob|island|A place with water all around it|Spellings:|I am happy ___ it is my birthday|because|zebra|otter|swims on its back|https?:\S+/gi;

const textsOn = (page) =>
  page.evaluate(() => [
    document.title,
    ...[...document.querySelectorAll('#app :not(.ruled-out)')].flatMap((element) => [
      ...['aria-label', 'placeholder', 'title'].map((name) => element.getAttribute(name) ?? ''),
      ...[...element.childNodes].map(({ nodeValue }) => nodeValue ?? ''),
      element.readOnly ? element.value : '',
    ]),
  ]);

/** Latin words that are not the tests' own, the packs', or a language's name for itself. */
async function strayEnglish(page) {
  const cards = Object.values(await storedValues(page)).flatMap((value) => value?.card ?? []);
  const won = (await storedRounds(page)).map(({ secret = '', clue }) => ({ text: secret, clue }));
  const dealt = [...cards, ...won]
    .flatMap(({ text, clue }) => [clue ?? text, text])
    .concat(Object.values(OWN_NAMES))
    .sort((a, b) => b.length - a.length);
  return (await textsOn(page))
    .map((text) => dealt.reduce((rest, each) => rest.replaceAll(each, ''), text))
    .filter((text) => /[a-z]{2}/i.test(text.replace(/\b[A-Z]{6,8}\b/g, '').replace(TYPED, '')));
}

function inspector() {
  const faults = [];
  async function look(page, screen) {
    faults.push(...(await strayEnglish(page)).map((text) => `${screen}: ${text}`));
    const { dir, isTooWide } = await page.evaluate(() => ({
      dir: document.dir,
      isTooWide: document.documentElement.scrollWidth > visualViewport.width,
    }));
    if (dir !== 'rtl' || isTooWide) faults.push(`${screen}: not laid out from the right`);
  }
  return { faults, look };
}

test('the search finds English where there is some', async () => {
  const page = await visit();
  await page.waitForSelector('.hero');
  expect(await strayEnglish(page)).toEqual(expect.arrayContaining(['Play', 'Settings']));
});

test.each([
  ['game', tour],
  ['learner', learnerTour],
  ['teacher', teacherTour],
])('no %s screen has stray English', async (_, walk) => {
  const page = await visit('', PSEUDO);
  const { faults, look } = inspector();
  await walk(page, (screen) => look(page, screen));
  expect(faults).toEqual([]);
});

test('no screen of a room has stray English', async () => {
  const { faults, look } = inspector();
  const host = await visit('#/host', PSEUDO);
  await host.waitForSelector('.radios');
  await look(host, 'new room');
  await host.getByRole('radio', { name: words('Duel') }).check();
  await press(host, 'Open the room');
  const code = await host.locator('.code').innerText();
  const players = [];
  for (const name of ['Аня', 'Боря']) {
    const player = await visit('#/room/BBBBBB', PSEUDO);
    await player.waitForSelector('.warning:not(:empty)');
    await look(player, 'door');
    await player.goto(`${siteUrl()}#/room/${code}`);
    await player.getByLabel(words('Your nickname')).fill(name);
    await look(player, 'nickname');
    await press(player, 'Join');
    await player.waitForSelector('.leaderboard');
    players.push(player);
  }
  const [anya, borya] = players;
  async function at(screen, selector) {
    await host.waitForSelector(selector);
    for (const page of [host, ...players]) await look(page, screen);
  }
  await at('lobby', '.code');
  await press(host, 'Start');
  await anya.getByLabel(words('set the secret')).fill('ёжик');
  await at('setting', '.show .lead');
  await press(anya, 'Set the secret');
  await tapKeys(borya, 'жя');
  await at('playing', '.missed');
  await solve(borya, 'ёжик');
  await at('result', '.board.won');
  host.on('dialog', (dialog) => dialog.accept());
  await press(host, 'Finish now', 'Manage players');
  await at('results', '.winners');
  expect(faults).toEqual([]);
});
