import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect, vi } from 'vitest';
import { control, pasteList, press, solve, tapKeys } from '../support/actions.js';
import { boardOn, missesOn, PHONE, sees, test, visit } from '../support/browser.js';
import { deploy } from '../support/rooms.js';

vi.setConfig({ testTimeout: 180_000 });

async function gather(mode) {
  const server = await (await deploy('sqlite')).start();
  const host = await visit(`${server.url}#/lists/mine`, { viewport: { width: 1280, height: 720 } });
  await pasteList(host, 'cat - purrs');
  host.on('dialog', (dialog) => dialog.accept());
  await press(host, 'Host a room with it');
  await host.getByLabel('Time for each round').selectOption('5 minutes');
  await host.getByRole('radio', { name: mode }).check();
  await host.getByLabel('Rounds', { exact: true }).selectOption({ index: 0 });
  await expectAccessible(host);
  await press(host, 'Open the room');
  await sees(
    host,
    `${mode} · ${mode === 'Duel' ? 'Everyone sets one' : 'Spelling list · 1 round'}`,
  );
  const link = await host.getByLabel('Link', { exact: true }).inputValue();

  const players = [];
  for (const name of ['Ann', '=Bo', '<i>Cy']) {
    const page = await visit(link, PHONE);
    await page.getByLabel('Your nickname').fill(name);
    await press(page, 'Join');
    await sees(page, 'You are in!');
    players.push(page);
  }
  await sees(host, '3 players');
  return { server, host, players };
}

async function expectAccessible(...pages) {
  for (const page of pages) {
    const { violations } = await new AxeBuilder({ page })
      .withTags(['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa'])
      .analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  }
}

test('a race survives a reload and a kill, and ends with results and a rematch', async () => {
  const {
    server,
    host,
    players: [ann, bo, cy],
  } = await gather('Race');
  await expectAccessible(host, ann);
  // The second click of a slow double one lands on nothing that would end the round.
  const { x, y } = await control(host, 'Start').boundingBox();
  await host.mouse.click(x + 20, y + 20);
  await sees(host, '0 of 3 have finished');
  await host.mouse.click(x + 20, y + 20);
  await press(host, 'Show the clue');
  await sees(host, 'Clue: purrs');
  await press(ann, 'Home');
  await ann.getByRole('link', { name: 'Rooms' }).click();
  await ann.getByRole('link', { name: 'Back to Spelling list' }).click();
  await tapKeys(ann, 'zcat');
  await sees(ann, 'You solved it!');
  await tapKeys(bo, 'a');
  await expect.poll(() => boardOn(bo)).toBe('_A_');
  expect(await bo.getByRole('button', { name: 'Hint' }).count()).toBe(0);
  await bo.reload();
  await expect.poll(() => boardOn(bo)).toBe('_A_');
  expect(await boardOn(host)).toBe('___');
  await expectAccessible(host, bo);

  await server.stop('SIGKILL');
  await sees(cy, 'Connecting…');
  await tapKeys(cy, 'x');
  await sees(cy, 'with 1 move to send');
  await server.restart();
  await expect.poll(() => missesOn(cy)).toBe(7);
  await sees(cy, /4:\d\d/);
  await tapKeys(bo, 'ct');
  await tapKeys(cy, 'bdefghi');
  await sees(cy, 'You lose.\n\nThe word was: cat');
  await sees(bo, 'place 1 of 3');

  await press(host, 'See the results');
  await sees(host, /=Bo wins!.*cat 2 of 3 solved it, with 9 misses.*=Bo.*Ann.*<i>Cy/s);
  for (const page of [host, cy])
    expect(await page.locator('.podium bdi').allInnerTexts()).toEqual(['=Bo', 'Ann']);
  await sees(cy, /Words to practise\s+cat/);
  await expectAccessible(host, cy);
  const [practice] = await Promise.all([cy.waitForEvent('popup'), press(cy, 'Practise these')]);
  await tapKeys(practice, 'cat');
  await sees(practice, 'You win!');
  await practice.close();

  await press(host, 'Rematch');
  const [download] = await Promise.all([
    host.waitForEvent('download'),
    press(host, 'Download the last results'),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(
    /"'=Bo",1,1,cat,solved,0,\d+,0,,1,1,0,\d+,0,0\r\nAnn,2,1,cat,solved,1/,
  );
  await press(host, 'Manage players');
  await host.getByLabel('Rename =Bo').fill('ann');
  await host.keyboard.press('Tab');
  await sees(host, 'has that nickname');
  await host.getByLabel('Rename =Bo').fill('Bob');
  await host.keyboard.press('Tab');
  await press(host, 'Remove <i>Cy');
  await expectAccessible(host);
  await sees(cy, 'removed you');
  await sees(ann, /You are in!.*Bob/s);
});

test('together, three players take turns on one board', async () => {
  const { host, players } = await gather('Together');
  await press(host, 'Start');
  await sees(players[2], 'It is Ann’s turn.');
  await sees(players[0], 'Your turn!');
  await tapKeys(players[0], 'cz');
  for (const page of [host, players[2]]) await sees(page, 'Missed: Z');
  await expectAccessible(host, ...players);
  await tapKeys(players[1], 'ax');
  await tapKeys(players[2], 't');
  for (const page of players) await sees(page, 'You win!');
  await press(host, 'See the results');
  await sees(host, /Together you solved 1!.*3 of 3 solved it, with 2 misses/s);
});

test('in a duel one player sets the secret for the others', async () => {
  const {
    host,
    players: [ann, bo, cy],
  } = await gather('Duel');
  await press(host, 'Start');
  await sees(bo, 'Ann is choosing a secret.');
  await ann.getByLabel('set the secret').fill('zebra');
  await press(ann, 'Set the secret');
  await tapKeys(bo, 'ex');
  await expect.poll(() => boardOn(host)).toBe('_E___');
  await solve(cy, 'zebra');
  await sees(bo, 'Well done. You win the game!');
  await sees(ann, 'Solved!');
  await sees(host, '1 of 3');
  await press(host, 'Finish now');
  await sees(cy, 'That was the last round.');
});
