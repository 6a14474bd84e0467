import { expect } from 'vitest';
import {
  control,
  dealtSecret,
  pasteList,
  press,
  solve,
  storedRounds,
  storedValues,
  tapKeys,
} from '../support/actions.js';
import { boardOn, linkTo, missesOn, PHONE, sees, test, visit } from '../support/browser.js';
import { entriesOf } from '../support/packs.js';
import { giveVoices, saidOn } from '../support/voices.js';

const go = (page, route) => page.evaluate((hash) => location.assign(hash), `#/${route}`);
const textsOf = (id) => entriesOf(id).map(({ text }) => text);

/** Presses Tab until the focus is on this, and then Enter. */
async function openByKeyboard(page, selector) {
  await page.waitForSelector(selector);
  while (!(await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)))
    await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
}

async function winByKeyboard(page, slot) {
  const secret = await dealtSecret(page, slot);
  await page.waitForSelector('.keyboard');
  await page.keyboard.type(secret.replace(/\W/g, ''));
  await page.waitForSelector('.result');
  return secret;
}

async function nextByKeyboard(page) {
  await page.waitForSelector('.result button:focus');
  await page.keyboard.press('Enter');
}

test('on a small phone, Play and Rooms need no scrolling', async () => {
  const page = await visit('', { ...PHONE, viewport: { width: 320, height: 568 } });
  for (const link of [control(page, 'Play'), page.locator('[href="#/room"]')]) {
    const { y, height } = await link.boundingBox();
    expect(y + height).toBeLessThan(568);
  }
});

test('by keyboard alone, a newcomer wins through to the next stop and finds the words in the album', async () => {
  const page = await visit();
  await openByKeyboard(page, '.hero .button');
  const won = [];
  while (won.length < 4) {
    if (won.length > 0) await nextByKeyboard(page);
    won.push(await winByKeyboard(page, 'journey'));
  }
  expect(textsOf('animals')).toEqual(expect.arrayContaining(won));
  await sees(page, /reached Food and drink!.*Cake picture/s);
  await nextByKeyboard(page);
  expect(textsOf('food')).toContain(await dealtSecret(page, 'journey'));
  expect(await page.locator('.digits').count()).toBe(0);

  await openByKeyboard(page, '.bar [href="#/"]');
  await openByKeyboard(page, '.star-bar');
  await openByKeyboard(page, '[href="#/album"]');
  await expect.poll(() => page.locator('.stickers b').allInnerTexts()).toEqual(won.toReversed());
  await go(page, 'settings');
  await expect.poll(() => page.getByRole('radio', { name: 'Cake' }).isEnabled()).toBe(true);
  expect(await page.getByRole('radio', { name: 'Sandcastle at 45' }).isEnabled()).toBe(false);
  await go(page, 'journey/animals');
  await sees(page, 'Clue');
  expect(textsOf('animals')).toContain(await dealtSecret(page, 'journey'));
});

test('a first word is pictured, spoken and in small letters, and nothing else needs reading', async () => {
  const page = await visit('', { before: giveVoices });
  await openByKeyboard(page, '[href="#/first-words"]');
  const word = await dealtSecret(page, 'first-words');
  await page.waitForSelector('.tell .emoji svg path');
  await expect.poll(() => saidOn(page)).toEqual([`${word}. Tap the letters in ${word}.`]);
  expect(await control(page, 'A').innerText()).toBe('a');
  await expect
    .poll(() =>
      page.evaluate(() => [...document.fonts].filter(({ status }) => status === 'loaded').length),
    )
    .toBe(1);

  const wordsInSight = () =>
    page.locator('main :is(p, span, h2, button)').evaluateAll((all) =>
      all
        .filter((each) => !each.closest('.unseen, .worded, .message, .count span'))
        .flatMap((each) => [...each.childNodes].map(({ nodeValue }) => nodeValue ?? ''))
        .filter((text) => /[a-z]{2}/i.test(text)),
    );
  expect(await wordsInSight()).toEqual([]);
  await page.keyboard.type(word[0]);
  await expect.poll(() => saidOn(page)).toContain(`Yes! ${word[0].toUpperCase()}.`);
  await winByKeyboard(page, 'first-words');
  await expect.poll(() => saidOn(page)).toContain('Tap the arrow for another word.');
  expect(await wordsInSight()).toEqual([]);
  await nextByKeyboard(page);
  expect(await dealtSecret(page, 'first-words')).not.toBe(word);
});

test('any class list can be heard and spelled, in the language’s default voice', async () => {
  const voices = [
    { name: 'Bad News', lang: 'en-US', default: true },
    { name: 'Far away', lang: 'en-US', default: true, localService: false },
    { name: 'Karen', lang: 'en-AU' },
    { name: 'Daniel', lang: 'en-GB', default: true },
  ];
  const page = await visit('#/lists', { before: (page) => giveVoices(page, voices) });
  await press(page, 'New list');
  await pasteList(page, 'sees - She ___ a bird');
  await go(page, 'packs/spell');
  await openByKeyboard(page, '[href$="/spell"]');
  await expect.poll(() => saidOn(page)).toEqual(['sees', 'She sees a bird', 'sees']);
  expect(await page.evaluate(() => globalThis.said[0].voice)).toBe('Daniel');
  await page.keyboard.type('es');
  await sees(page, 'Yes, S!');
  expect([await boardOn(page), await missesOn(page)]).toEqual(['S___', 5]);
  await page.keyboard.type('ees');
  await sees(page, /You win!\s+The word was: sees/);
  await expect.poll(() => page.locator('.result .star:not(.empty)').count()).toBe(2);
});

test.each([
  ['is missing', [{ name: 'Samantha', lang: 'en-US' }]],
  ['fails', [{ name: 'Thomas', lang: 'fr-FR', error: 'synthesis-failed' }]],
])('where the voice %s, the cause is named and the word shows for a moment', async (_, voices) => {
  const link = linkTo(['chat'], { game: 'spell', lang: 'fr' });
  const page = await visit(link, { before: (page) => giveVoices(page, voices) });
  const glance = () => page.locator('.glance').innerText();
  await sees(page, 'No French voice on this device.');
  await expect.poll(glance).toBe('chat');
  await expect.poll(glance).toBe('');
  await press(page, 'Show the word');
  await expect.poll(glance).toBe('chat');
  await page.keyboard.type('chat');
  await sees(page, 'You win!');
});

test('each player has their own stars, practice and settings, and can be renamed and deleted', async () => {
  const page = await visit('#/journey');
  await winByKeyboard(page, 'journey');
  await go(page, 'players');
  await openByKeyboard(page, 'a.cover');
  await page.waitForSelector('input:focus');
  await page.keyboard.type('Ann\n');
  await sees(page, /Ann · Journey.*You have 0 stars/s);
  await go(page, 'settings');
  await page.getByRole('radio', { name: 'Dark' }).check();
  await page.goto(linkTo(['cat'], { misses: 1 }));
  await tapKeys(page, 'z');
  await sees(page, 'You lose');
  await go(page, '');
  await page.reload();
  await sees(page, /Ann.*1 word is due/s);
  const scheme = () => page.locator('html').getAttribute('data-scheme');
  expect(await scheme()).toBe('dark');

  await press(page, 'Players', 'Player 1');
  await sees(page, /You have 3 stars.*Nothing is due/s);
  expect(await scheme()).toBe('light');
  await press(page, 'Players', 'Change Player 1');
  await page.getByLabel('Name').fill(' ann ');
  await press(page, 'Save');
  await sees(page, 'Another player has that name.');
  await page.getByLabel('Name').fill('Bob');
  await press(page, 'Save', 'Change Ann');
  page.on('dialog', (dialog) => dialog.accept());
  await press(page, 'Delete this player');
  await expect.poll(() => page.locator('.player').allInnerTexts()).toEqual(['Bob']);
  expect((await storedRounds(page)).map(({ profile }) => profile)).toEqual(['default']);
  const keys = Object.keys(await storedValues(page));
  expect(keys.filter((key) => !/^(default|profiles\/(chosen|all\/default))/.test(key))).toEqual([]);
});

test('a past day is played from the calendar, and the streak stays as it is', async () => {
  const before = (page) => page.clock.setFixedTime(new Date('2026-12-26T12:00'));
  const page = await visit('', { before });
  await openByKeyboard(page, '[href="#/calendar"]');
  expect(await page.locator('[href="#/daily/2026-12-27"]').count()).toBe(0);
  await openByKeyboard(page, '[href="#/daily/2026-12-25"]');
  expect(await winByKeyboard(page, 'late')).toBe('Me too');
  await sees(page, 'your streak stays as it is');
  await openByKeyboard(page, '.result [href="#/calendar"]');
  await control(page, '25 December 2026, won, played later').waitFor();
  await go(page, 'stats');
  await sees(page, /Daily\s+Played\s+1\s+Won\s+100%\s+Streak\s+0/);
  await go(page, 'daily/2027-01-01');
  expect(await dealtSecret(page, 'daily:2026-12-26')).toBe("The Giant's Causeway");
});

/** Counts the notes that are started. */
const listen = (page) =>
  page.addInitScript(() => {
    globalThis.notes = 0;
    AudioBufferSourceNode.prototype.start = () => globalThis.notes++;
  });

test('guesses sound and a win throws confetti, and the mute is remembered', async () => {
  const page = await visit(linkTo(['cat']), { before: listen, reducedMotion: 'no-preference' });
  const notes = () => page.evaluate(() => globalThis.notes);
  await tapKeys(page, 'c');
  await expect.poll(notes).toBe(1);
  await press(page, 'Sound');
  await expect.poll(async () => (await storedValues(page))['default/preferences/muted']).toBe(true);
  await page.reload();
  await tapKeys(page, 'at');
  await page.waitForSelector('canvas');
  await page.waitForSelector('.story.won');
  expect(await notes()).toBe(0);
});

test('confetti ends when the next round begins', async () => {
  // With no frames to draw, it would never end by itself.
  const holdFrames = (page) =>
    page.addInitScript(() => {
      const request = requestAnimationFrame;
      globalThis.requestAnimationFrame = (draw) =>
        request((time) => document.querySelector('canvas') || draw(time));
    });
  const page = await visit(linkTo(['ab', 'ba']), {
    before: holdFrames,
    reducedMotion: 'no-preference',
  });
  await tapKeys(page, 'ab');
  await page.waitForSelector('canvas');
  await page.waitForSelector('.changing', { state: 'detached' });
  await press(page, 'Next word');
  await expect.poll(() => page.locator('canvas').count()).toBe(0);
});

test('with reduced motion a win has its picture and no confetti', async () => {
  const page = await visit(linkTo(['a']));
  await tapKeys(page, 'a');
  await page.waitForSelector('.result button:focus');
  expect(await page.locator('.story.won').count()).toBe(1);
  expect(await page.locator('canvas').count()).toBe(0);
});

test('the keys can follow the language’s keyboard', async () => {
  const page = await visit('#/settings');
  await page.getByRole('radio', { name: 'Like a keyboard' }).check();
  await page.goto(linkTo(['chat'], { lang: 'fr' }));
  const rows = async () =>
    (await page.locator('.keys').allInnerTexts()).map((row) => row.replace(/\s/g, ''));
  await expect.poll(rows).toEqual(['AZERTYUIOP', 'QSDFGHJKLM', 'WXCVBN']);
});

test('with storage full, the journey still counts stars, and says why they will be forgotten', async () => {
  const before = (page) =>
    page.addInitScript(() => {
      IDBObjectStore.prototype.add = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
  const page = await visit('#/journey', { before });
  await sees(page, 'not letting the game save');
  const clue = (await page.locator('.clue').innerText()).replace('Clue: ', '');
  await solve(page, entriesOf('animals').find((entry) => entry.clue === clue).text);
  await sees(page, 'You have 3 stars');
});
