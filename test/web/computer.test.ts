import { expect } from 'vitest';
import { control, press, solve, tapKeys } from '../support/actions.js';
import { linkTo, missesOn, sees, test, visit } from '../support/browser.js';

test('the guesser loads in a worker at the first hint, and the round is reviewed and marked', async () => {
  const page = await visit(linkTo(['jazz']));
  await tapKeys(page, 'qaz');
  expect(page.workers()).toHaveLength(0);
  await page.keyboard.type('?');
  await sees(page, 'Try J.');
  expect(page.workers()).toHaveLength(1);
  expect(await page.locator('.key.hinted').allInnerTexts()).toEqual(['J']);
  await page.reload();
  await sees(page, 'Try J.');
  await solve(page, 'jazz');
  await press(page, 'Review');
  await sees(page, /Q miss\s+\d{4}\s+\d%\s+Better: [A-Z]/);
  await press(page, 'Close', 'Home', 'Statistics');
  await sees(page, '1 round with a hint');
});

test('when the guesser cannot load, the game says so and plays on', async () => {
  const page = await visit(linkTo(['cat']));
  await page.context().route('**/computer-*.js', (route) => route.abort());
  await press(page, 'Hint');
  await sees(page, 'could not be loaded');
  await tapKeys(page, 'c');
  await page.context().unrouteAll();
  await press(page, 'Hint');
  await sees(page, 'Try ');
});

test('evil takes quick keys in order, and keeps its answers through a reload', async () => {
  const page = await visit('#/evil');
  await sees(page, 'I keep changing my word');
  await page.keyboard.type('q7xzj');
  await expect.poll(() => missesOn(page)).toBe(4);
  await page.reload();
  for (let left = 4; left > 0; left--) {
    await solve(page, `no ${left}`);
    await expect.poll(() => missesOn(page)).toBe(left - 1);
  }
  await sees(page, /You lose\.\s+The word was: [^qxzj\n]+\n/);
});

test('reverse guesses a word, with an undo and a reload on the way', async () => {
  const page = await visit('#/reverse');
  await page.getByLabel('Think of a word').fill('6');
  await press(page, 'Next', 'Yes');
  await sees(page, 'Choose its places first');
  await page.keyboard.press('n');
  await sees(page, /Missed: [A-Z]/);
  await press(page, 'Undo');
  await page.reload();
  expect(await missesOn(page)).toBe(8);
  for (let asked = ''; ; ) {
    await expect.poll(() => page.locator('.result h2').innerText()).not.toBe(asked);
    await sees(page, /Is there|Play again/);
    asked = await page.locator('.result h2').innerText();
    if (asked === 'Play again?') break;
    const places = [...'PLANET'].flatMap((letter, index) =>
      letter === asked.at(-2) ? `Letter ${index + 1}, blank` : [],
    );
    await press(page, ...places, places.length > 0 ? 'Yes' : 'No');
  }
  await sees(page, 'I win! It is planet.');
  await control(page, 'Play again').waitFor();
});
