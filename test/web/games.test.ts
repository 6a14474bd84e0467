import { describe, expect } from 'vitest';
import {
  checkSpaces,
  control,
  dealtSecret,
  press,
  setSecret,
  solve,
  storedValues,
  tapKeys,
} from '../support/actions.js';
import { boardOn, linkTo, missesOn, PHONE, sees, test, visit } from '../support/browser.js';

const absentFrom = (secret, count) =>
  [...'qzxjkvwfgb0123456789']
    .filter((key) => !secret.toLowerCase().includes(key))
    .slice(0, count)
    .join('');

test('solo is won, lost and counted', async () => {
  const page = await visit('#/solo', PHONE);
  const first = await dealtSecret(page, 'solo');
  await tapKeys(page, [...new Set(first.toLowerCase().match(/[a-z\d]/g))].join(''));
  await sees(page, 'You win!');
  await sees(page, ` was: ${first}`);
  await press(page, 'Play again');
  const second = await dealtSecret(page, 'solo');
  await tapKeys(page, absentFrom(second, 8));
  await sees(page, 'You lose.');
  await sees(page, ` was: ${second}`);

  await press(page, 'Home', 'Statistics');
  await sees(page, /Played\s+2\s+Won\s+50%/);
  await press(page, 'Home');
  await page.getByRole('link', { name: '1 word is due' }).click();
  await solve(page, second);
  await press(page, 'See results');
  await sees(page, 'You have won every word');
});

test('duel masks the secret, hands over, swaps roles and stores no secret', async () => {
  const page = await visit('#/duel');
  const field = page.getByLabel('Player 1, type');
  expect(await field.getAttribute('type')).toBe('password');
  await page.getByLabel('Show what I type').check();
  expect(await field.getAttribute('type')).toBe('text');
  await setSecret(page, 'Zebra', 0);
  await sees(page, 'from 1 to 99');
  await press(page, 'More', 'Next');
  await sees(page, 'Pass the game to Player 2');
  await press(page, 'I’m ready');
  expect((await page.content()).toLowerCase()).not.toContain('zebra');
  await tapKeys(page, 'zebra');
  await sees(page, 'Well done. You win the game!');

  await press(page, 'Swap and play again');
  await sees(page, 'Player 2, type');
  expect(await page.getByLabel('Player 2, type').getAttribute('type')).toBe('password');
  await setSecret(page, 'otter', 1);
  await press(page, 'I’m ready', 'Q');
  await sees(page, 'Sorry, you lose.');
  expect(JSON.stringify(await storedValues(page))).not.toMatch(/zebra|otter/i);
});

test('spaces is won by tapping blanks, and lost, with a running total', async () => {
  const page = await visit(linkTo(['java', 'java'], { game: 'spaces', misses: 3 }), PHONE);
  await press(page, 'Fewer', 'Start', 'Check');
  await sees(page, 'Tap a letter first.');
  await checkSpaces(page, 'V', [0, 1]);
  await control(page, 'Space 1, blank, not V').waitFor();
  await checkSpaces(page, 'A', [0, 1, 3]);
  expect(await boardOn(page)).toBe('_A_A');
  await checkSpaces(page, 'J', [0]);
  await checkSpaces(page, 'V', [2]);
  await sees(page, /Total score: 10.*Round score: 10/s);

  await press(page, 'Next word', 'Start');
  for (let miss = 0; miss < 3; miss++) await checkSpaces(page, 'Z', [0]);
  await sees(page, /Total score: 10.*You lose.*Round score: 0/s);
});

test('teams are named, take turns through a reload, and end with the standings', async () => {
  const page = await visit('', PHONE);
  await page.getByRole('link', { name: 'Teams' }).click();
  await press(page, 'Add a team');
  await page.getByLabel('Team 3', { exact: true }).fill('red');
  await press(page, 'Start');
  await sees(page, 'Two of the names are the same.');
  await page.getByLabel('Team 3', { exact: true }).fill('<b>Owls');
  await press(page, 'Start');
  await sees(page, 'Turn: Red');
  const secret = await dealtSecret(page, 'teams');
  await tapKeys(page, absentFrom(secret, 2));
  await page.reload();
  await sees(page, 'Turn: <b>Owls');
  await solve(page, secret);
  await sees(page, '<b>Owls wins the round.');
  await press(page, 'Next word');
  await sees(page, 'Turn: Blue');
  await press(page, 'Stop this game', 'Give up and see the answer', 'Finish');
  await sees(page, /<b>Owls wins!.*1 <b>Owls\s+1 won, 0 misses\s+\d (Red|Blue)\s+0 won, 1 miss/s);
  await press(page, 'Start again');
  expect(await page.getByLabel('Team 3', { exact: true }).inputValue()).toBe('<b>Owls');
});

test('settings choose the language, the level, the picture and the colours', async () => {
  const page = await visit('#/settings');
  await page.getByLabel('Language of the words').selectOption('Russian · Русский');
  for (const name of ['Hard', 'Rocket', 'Dark']) await page.getByRole('radio', { name }).check();
  await page.reload();
  await press(page, 'Done');
  await sees(page, 'Russian words, hard');
  await press(page, 'Play', 'Ё', 'Clue');
  await sees(page, /Clue: \p{Emoji}/u);
  await page.getByRole('img', { name: /^Rocket/ }).waitFor();
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme)).toBe(
    'dark',
  );
});

test.each([1, 5, 20])(
  'the gallows is complete exactly at the last of %i misses',
  async (misses) => {
    const page = await visit(linkTo(['a'], { misses, theme: 'gallows' }));
    const strokes = page.locator('.story [stroke="#f5f5ea"][stroke-dashoffset]');
    const wholeStrokes = strokes.and(page.locator('[stroke-dashoffset="0"]'));
    await expect.poll(() => strokes.count()).toBe(10);
    for (const key of 'bcdefghijklmnopqrstu'.slice(0, misses)) {
      expect(await wholeStrokes.count()).toBeLessThan(10);
      await page.keyboard.press(key);
    }
    await expect.poll(() => wholeStrokes.count()).toBe(10);
  },
);

test('the daily puzzle is the same on a date anywhere, is played once, and builds a streak', async () => {
  const on = (time, timezoneId) =>
    visit('#/daily', { timezoneId, before: (page) => page.clock.setFixedTime(time) });
  const page = await on('2026-12-24T11:30Z', 'Pacific/Auckland');
  const other = await on('2026-12-26T07:30Z', 'America/Los_Angeles');
  expect(await dealtSecret(page, 'daily')).toBe('Me too');
  expect(await dealtSecret(other, 'daily')).toBe('Me too');

  await tapKeys(page, 'mzeto');
  expect(await page.getByLabel('Your result').inputValue()).toBe(
    'Hangman 2026-12-25\n🟩❌🟩🟩🟩\nSolved with 1 miss',
  );
  await press(page, 'Home');
  await page.getByRole('link', { name: 'Done today' }).click();
  await sees(page, 'You win!');

  await page.clock.setFixedTime('2026-12-25T11:30Z');
  await page.reload();
  await solve(page, await dealtSecret(page, 'daily'));
  await sees(page, '2 days in a row');
});

test('a finished word is spoken only by a local voice, which may be listed late', async () => {
  const before = (page) =>
    page.addInitScript(() => {
      globalThis.voices = [{ name: 'remote', lang: 'en-GB', localService: false }];
      globalThis.spoken = [];
      globalThis.SpeechSynthesisUtterance = class {
        constructor(text) {
          this.text = text;
        }
      };
      speechSynthesis.getVoices = () => globalThis.voices;
      speechSynthesis.speak = ({ text, voice }) => globalThis.spoken.push([text, voice.name]);
    });
  const page = await visit(linkTo(['cat', 'cat']), { before });
  await tapKeys(page, 'cat');
  await control(page, 'Review').waitFor();
  expect(await control(page, 'Say it').count()).toBe(0);

  await page.evaluate(() => {
    globalThis.voices.push({ name: 'local', lang: 'en-US', localService: true });
    speechSynthesis.dispatchEvent(new Event('voiceschanged'));
  });
  await press(page, 'Say it', 'Next word');
  await tapKeys(page, 'cat');
  await press(page, 'Say it');
  expect(await page.evaluate(() => globalThis.spoken)).toEqual(Array(2).fill(['cat', 'local']));
});

describe('keyboards', () => {
  async function start(secret, rules) {
    const page = await visit(linkTo([secret], rules));
    await page.waitForSelector('.actions');
    return page;
  }

  test('shortcuts, arrows and typing in the help make no guess', async () => {
    const page = await start('cat');
    for (const keys of ['Control+Shift+R', 'Meta+z', 'Alt+x', 'ArrowLeft', 'F2', 'Space', 'Enter'])
      await page.keyboard.press(keys);
    await press(page, 'How to play');
    await page.keyboard.type('q');
    await page.keyboard.press('Escape');
    await page.keyboard.type('%c');
    await expect.poll(() => boardOn(page)).toBe('C__');
    expect(await missesOn(page)).toBe(8);
  });

  test('a dead key and its letter are one guess', async () => {
    const page = await start('año', { lang: 'es' });
    await tapKeys(page, 'a');
    const input = await page.context().newCDPSession(page);
    await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Dead' });
    await input.send('Input.imeSetComposition', { text: '˜', selectionStart: 1, selectionEnd: 1 });
    await input.send('Input.insertText', { text: 'ñ' });
    await sees(page, 'Hit! Ñ fills 1 blank. 8 misses left.');
  });

  test('tapping Ä in German uncovers it and marks the key', async () => {
    const page = await start('Bär', { lang: 'de' });
    await press(page, 'Ä');
    await control(page, 'Ä, hit').waitFor();
    expect(await boardOn(page)).toBe('_Ä_');
  });

  test('a script with no keys can be typed', async () => {
    const page = await start('小猫');
    await page.getByLabel('Any letter').fill('猫');
    await expect.poll(() => boardOn(page)).toBe('_猫');
  });
});
