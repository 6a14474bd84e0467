import { dealtSecret, exactly, press, solve, words } from './actions.js';

/** Walks through the screens of a child who comes back, and calls `look` with the name of each. */
export async function learnerTour(page, look) {
  const at = async (name, selector) => {
    await page.waitForSelector(selector);
    await look(name);
  };
  const go = (fragment) => page.evaluate((hash) => location.assign(hash), `#${fragment}`);
  const type = async (letters) => {
    await page.waitForSelector('.keyboard');
    await page.keyboard.type(letters);
  };

  await go('/album');
  await at('empty album', '.centred .button');
  await press(page, 'Play');
  await at('journey', '.keyboard');
  await type(`qz${(await dealtSecret(page, 'journey')).slice(0, 2)}`);
  await at('journey under way', '.key.hit');
  await solve(page, await dealtSecret(page, 'journey'));
  await at('stars', '.result a.star-bar');

  await go('/first-words');
  await at('first words', '.tell .emoji svg');
  await type(await dealtSecret(page, 'first-words'));
  await at('first word won', '.result a.star-bar');

  await go('/packs/spell');
  await at('words to spell', '.cover .emoji svg');
  await page.locator('[href="#/spell/spelling-4"]').click();
  const word = await dealtSecret(page, 'spell');
  await at('spell', '.tell');
  await type(`${word.slice(0, 3)}${word[3] === 'q' ? 'z' : 'q'}`);
  await at('spelling', '.key.miss');
  await type(word.slice(3));
  await at('spelt', '.result');

  await go('/journey');
  for (;;) {
    await solve(page, await dealtSecret(page, 'journey'));
    await page.waitForSelector('.result :is(a.star-bar, .reached)');
    if (await page.locator('.reached').count()) break;
    await press(page, 'Next word');
  }
  await at('a new stop', '.reached .emoji svg');
  await page.locator('.reached').click();
  await at('map', '.trail .emoji svg');
  await press(page, 'Album');
  await at('album', '.stickers li');

  await go('/packs');
  await at('packs', '.cover .emoji svg');
  await go('/calendar');
  await press(page, 'Earlier month');
  await page.locator('a.day').nth(9).click();
  await solve(page, await dealtSecret(page, 'late'));
  await at('past puzzle', '.result textarea');
  await page.locator('.result [href="#/calendar"]').click();
  await at('calendar', '.day.won');

  await go('/players');
  await press(page, 'Add a player');
  await page.getByLabel(exactly('Name')).fill('Ann');
  await at('new player', '.avatars .emoji svg');
  await press(page, 'Save');
  await at('own home', '.who .emoji svg');
  await press(page, 'Players');
  await at('players', '.player .emoji svg');
  await page
    .getByRole('link', { name: words('Change ') })
    .first()
    .click();
  await at('changing a player', '.avatars .emoji svg');
}
