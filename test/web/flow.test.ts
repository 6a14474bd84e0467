/** Starting, leaving and coming back to a game, and the ways out of each step. */
import { describe, expect } from 'vitest';
import {
  checkSpaces,
  control,
  dealtSecret,
  press,
  setSecret,
  solve,
  tapKeys,
} from '../support/actions.js';
import {
  boardOn,
  linkTo,
  missesOn,
  PHONE,
  sees,
  siteUrl,
  test,
  visit,
} from '../support/browser.js';

const go = (page, route) => page.goto(siteUrl() + route);

async function choose(page, choices) {
  await go(page, '#/settings');
  for (const [label, option] of Object.entries(choices))
    await page.getByLabel(label).selectOption(option);
  await press(page, 'Done');
}

async function lose(page, word, rules) {
  await page.goto(linkTo([word], { misses: 1, ...rules }));
  await solve(page, 'wrong');
  await sees(page, 'You lose.');
}

describe('practice', () => {
  test('that has been finished takes up a word that is lost later', async () => {
    const page = await visit();
    for (const word of ['cat', 'dog']) {
      await lose(page, word);
      await go(page, '#/practice');
      await tapKeys(page, word);
      await press(page, 'See results');
      await sees(page, 'You have won every word');
    }
  });

  test('keeps each word’s own letter rules', async () => {
    const page = await visit();
    await lose(page, 'bébé', { lang: 'fr', strictAccents: true });
    await go(page, '#/practice');
    await tapKeys(page, 'eé');
    expect([await boardOn(page), await missesOn(page)]).toEqual(['_É_É', 7]);
  });

  test('sets no best score, and nor do changed rules', async () => {
    const page = await visit(linkTo(['cat'], { game: 'spaces' }));
    await press(
      page,
      'Start',
      'Stop this game',
      'Give up and see the answer',
      'See results',
      'Practise these',
      'Start',
    );
    await solve(page, 'cat');
    await sees(page, 'Round score: 66');
    await page.goto(linkTo(['dog'], { game: 'spaces', misses: 99 }));
    await press(page, 'Start');
    await solve(page, 'dog');
    await sees(page, 'Round score: 330');
    await go(page, '#/stats');
    await sees(page, /Played\s+3\s.*Best score\s+0\s/s);
  });
});

describe('a change of settings', () => {
  test('reaches reverse and duel', async () => {
    const page = await visit('#/reverse');
    await page.getByLabel('Think of a word').fill('4');
    await press(page, 'Next');
    expect(await missesOn(page)).toBe(8);
    await go(page, '#/duel');
    await sees(page, 'look away');
    await choose(page, { 'Language of the words': 'Russian · Русский', 'Misses allowed': '5' });

    await go(page, '#/reverse');
    await page.getByLabel('Think of a word').fill('4');
    await press(page, 'Next');
    await sees(page, /Is there a [А-Я]\?/);
    expect(await missesOn(page)).toBe(5);
    await go(page, '#/duel');
    await page.getByLabel('type a word').fill('ёж');
    await press(page, 'Next', 'Next', 'I’m ready', 'Е');
    expect([await boardOn(page), await missesOn(page)]).toEqual(['__', 4]);
  });

  test('waits for the end of a run of Hangman 2.0', async () => {
    const page = await visit('#/spaces');
    await press(page, 'Start');
    await solve(page, await dealtSecret(page, 'spaces'));
    await sees(page, 'Total score: 66');
    await choose(page, { 'Misses allowed': '5' });
    await go(page, '#/spaces');
    await sees(page, /2 of 20.*Total score: 66/s);
    expect(await missesOn(page)).toBe(20);
    await press(page, 'Stop this game', 'Start again');
    await sees(page, /1 of 20.*Total score: 0/s);
    expect(await missesOn(page)).toBe(5);
  });
});

describe('a duel', () => {
  test('can be corrected before it starts, and abandoned after', async () => {
    const page = await visit('#/duel');
    await setSecret(page, 'zerba', 5);
    await press(page, 'Change the secret');
    await setSecret(page, 'zebra', 5);
    await press(page, 'I’m ready', 'B');
    expect(await boardOn(page)).toBe('__B__');
    await press(page, 'Stop this game', 'Give up and see the answer');
    await sees(page, 'The word was: zebra');
  });

  test('skips no step for a second Enter, or for Back and then Forward', async () => {
    const page = await visit();
    await page.getByRole('link', { name: 'Duel' }).click();
    await page.getByLabel('type a word').fill('hi');
    // The two presses carry the same time, however slowly this machine delivers them.
    const input = await page.context().newCDPSession(page);
    const enter = {
      key: 'Enter',
      text: '\r',
      windowsVirtualKeyCode: 13,
      timestamp: Date.now() / 1000,
    };
    for (const type of ['keyDown', 'keyUp', 'keyDown', 'keyUp'])
      await input.send('Input.dispatchKeyEvent', { ...enter, type });
    await sees(page, 'How many missed guesses');
    await press(page, 'Next', 'I’m ready');
    await tapKeys(page, 'hi');
    await sees(page, 'You win the game!');
    await page.goBack();
    await sees(page, 'More ways to play');
    await page.goForward();
    await sees(page, 'You win the game!');
  });
});

test('reverse can take back its word’s length, and start again', async () => {
  const page = await visit('#/reverse');
  for (const [length, way] of [
    ['7', ['Undo']],
    ['4', ['No', 'Stop this game', 'Start again']],
  ]) {
    await page.getByLabel('Think of a word').fill(length);
    await press(page, 'Next');
    await expect.poll(() => boardOn(page)).toHaveLength(Number(length));
    await press(page, ...way);
  }
  await sees(page, 'Think of a word');
});

describe('a class link', () => {
  test('keeps its progress while another is played', async () => {
    const page = await visit(linkTo(['cat', 'cat']));
    await tapKeys(page, 'cat');
    await press(page, 'Next word', 'A');
    await page.goto(linkTo(['dog']));
    await tapKeys(page, 'o');
    await page.goto(linkTo(['cat', 'cat']));
    await sees(page, '2 of 2');
    expect(await boardOn(page)).toBe('_A_');
  });

  test('that was left after its last word opens at the results, and can be started again', async () => {
    const page = await visit(linkTo(['cat']));
    await tapKeys(page, 'cat');
    await press(page, 'Home');
    for (let pupil = 0; pupil < 2; pupil++) {
      await go(page, '#/');
      await page.goto(linkTo(['cat']));
      await sees(page, /All done!\s+You won 1 of 1/);
    }
    await press(page, 'Start again');
    await expect.poll(() => boardOn(page)).toBe('___');
  });

  test.each([
    (link) => `${link}).`,
    (link) => `${link}?authuser=0`,
    (link) => link.replace('#', '%23'),
  ])('opens after %s', async (spoil) => sees(await visit(spoil(linkTo(['cat']))), 'Week 1'));
});

test('letters play while a hint is held back, and the hint gives up with a message', async () => {
  const page = await visit(linkTo(['cat']), {
    before: (opened) => opened.clock.install(),
  });
  await page.context().route('**/computer-*.js', () => {});
  await press(page, 'Hint');
  await sees(page, 'Thinking…');
  await tapKeys(page, 'a');
  expect(await boardOn(page)).toBe('_A_');
  await page.clock.fastForward(10_000);
  await sees(page, 'The hint could not be loaded');
});

test('Escape cancels Solve', async () => {
  const page = await visit(linkTo(['cat']));
  await press(page, 'Solve');
  await page.getByLabel('What is the whole answer?').fill('dog');
  await page.keyboard.press('Escape');
  await sees(page, 'Cancelled, at no cost.');
  expect(await missesOn(page)).toBe(8);
});

describe('Hangman 2.0', () => {
  test('checks the guess at Enter, after a blank has been picked with the mouse', async () => {
    const page = await visit(linkTo(['cat'], { game: 'spaces' }));
    await press(page, 'Start');
    await page.waitForSelector('.keyboard');
    await page.keyboard.type('a');
    await press(page, 'Space 1, blank');
    await page.keyboard.press('Enter');
    await sees(page, 'Hit! A is at space 1.');
  });

  test('lets only blanks be picked, and keeps words whole', async () => {
    const page = await visit(linkTo(['Better late, than never'], { game: 'spaces' }), PHONE);
    await press(page, 'Start');
    await checkSpaces(page, 'B', [0]);
    await control(page, 'Space 0, B').waitFor();
    expect(await page.locator('.space:enabled').count()).toBe(18);
    const rowsInEachWord = await page
      .locator('.word')
      .evaluateAll((words) =>
        words.map(({ children }) => new Set([...children].map(({ offsetTop }) => offsetTop)).size),
      );
    expect(rowsInEachWord).toEqual([1, 1, 1, 1]);
  });
});
