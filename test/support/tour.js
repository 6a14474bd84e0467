import {
  checkSpaces,
  dealtSecret,
  exactly,
  pasteList,
  press,
  setSecret,
  solve,
  tapKeys,
  words,
} from './actions.js';

/** Walks through every screen, and calls `look` with the name of each. */
export async function tour(page, look) {
  const at = async (name, selector) => {
    await page.waitForSelector(selector);
    await look(name);
  };
  const go = (fragment) => page.evaluate((hash) => location.assign(hash), `#${fragment}`);

  await at('home', '.hero');
  await press(page, 'Statistics');
  await at('no statistics', '.centred .button');
  await go('/solo');
  await at('solo', '.keyboard');
  await tapKeys(page, 'eaqxoz');
  await press(page, 'Clue');
  await at('solo under way', '.key.miss');
  await press(page, 'How to play');
  await at('help', 'dialog[open]');
  await press(page, 'Close', 'Stop this game');
  await at('stopping', 'dialog[open]');
  await press(page, 'Close', 'Solve');
  await at('solving', '.controls form');
  await press(page, 'Cancel');
  await solve(page, await dealtSecret(page, 'solo'));
  await at('won', '.result');
  await press(page, 'Review');
  await at('review', '.review tbody');
  await press(page, 'Close');

  await go('/evil');
  await press(page, 'Hint');
  await at('evil', '.key.hinted');
  await go('/reverse');
  await at('shape', '.step');
  await page.getByLabel(words('Think of a word')).fill('3 5');
  await press(page, 'Next', 'No', 'Letter 2, blank');
  await at('reverse', '.reverse .board');

  await go('/duel');
  await press(page, 'Next');
  await at('secret', '.warning:not(:empty)');
  await page.getByLabel(words('type a word')).fill('péremption');
  await press(page, 'Next');
  await at('misses', '.stepper');
  await page.getByLabel(words('How many')).fill('2');
  await press(page, 'Next');
  await at('hand-over', '.hand-over');
  await press(page, 'I’m ready');
  await tapKeys(page, 'exz');
  await at('lost', '.result');
  await press(page, 'Swap and play again');
  await setSecret(
    page,
    'Pack my box with five dozen jugs, then send it by the early train to the seaside!',
    8,
  );
  await press(page, 'I’m ready');
  await tapKeys(page, 'eto');
  await at('long phrase', '.keyboard');

  await go('/spaces');
  await at('allowance', '.stepper');
  await press(page, 'Start');
  await checkSpaces(page, 'Q', [0, 1, 2]);
  await checkSpaces(page, 'Z', [1, 2]);
  await checkSpaces(page, (await dealtSecret(page, 'spaces'))[3].toUpperCase(), [3]);
  await page.keyboard.type('j04');
  await at('spaces', '.space[aria-pressed=true]');
  await solve(page, await dealtSecret(page, 'spaces'));
  await at('scored', '.result');

  await go('/daily');
  await tapKeys(page, 'eaq');
  await solve(page, await dealtSecret(page, 'daily'));
  await at('daily', '.result');
  await go('/stats');
  await at('statistics', '.chart');
  await go('/settings');
  await at('settings', '.radios');

  await go('/challenge');
  await page.getByLabel(words('Secret word')).fill('zebra');
  await at('challenge', '.stepper');
  await press(page, 'Make the link');
  await at('link', '.qr');

  await go('/lists');
  await press(page, 'New list');
  await page.getByLabel(exactly('Name')).fill('Week 12');
  await page
    .getByLabel(words('Paste or type your list'))
    .fill('because, otter\notter, zebra\nzebra, otter');
  await at('preview', '.doubt');
  await pasteList(page, 'Spellings:\nbecause\notter - swims on its back\n???');
  await page.getByLabel(words('Misses allowed')).selectOption('3');
  await at('editor', '.entries');
  await press(page, 'Worksheet');
  await at('worksheet', '.sheet');
  await press(page, 'Back', 'Class lists');
  await at('shelf', '.shelf-item');
  await page.getByRole('link', { name: /^Week 12/ }).click();
  await press(page, 'Get the class link', 'Try it');
  await tapKeys(page, 'xyz');
  await press(page, 'Next word');
  await tapKeys(page, 'xyz');
  await press(page, 'See results');
  await at('summary', '.chips');
  await go('h1.cut');
  await at('broken link', '.centred .button');
}
