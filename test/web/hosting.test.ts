// A teacher's slips, and a school's network.
import { readFileSync } from 'node:fs';
import { expect, vi } from 'vitest';
import { control, press, storedRounds, tapKeys } from '../support/actions.js';
import { boardOn, missesOn, PHONE, sees, test, visit } from '../support/browser.js';
import { behindNginx, HAS_PROXIES, refuse, schoolProxy } from '../support/proxies.js';
import { connect, deploy, openRoom } from '../support/rooms.js';

vi.setConfig({ testTimeout: 180_000 });

const textOf = (page) => page.locator('#app').innerText();
const seesNo = (page, text) => expect.poll(() => textOf(page)).not.toContain(text);

async function hostAt(url) {
  const host = await visit(`${url}#/host`, { viewport: { width: 1280, height: 720 } });
  host.on('dialog', (dialog) => dialog.accept());
  await control(host, 'Open the room').dblclick();
  return { host, code: await host.locator('.code').innerText() };
}

async function joinAs(name, url, code, options = {}) {
  const page = await visit(`${url}#/room/${code}`, { ...PHONE, ...options });
  await page.getByLabel('Your nickname').fill(name);
  await press(page, 'Join');
  await sees(page, 'You are in!');
  return page;
}

const start = async () => (await deploy('sqlite')).start();

test.skipIf(!HAS_PROXIES)('a class plays through nginx where WebSocket is blocked', async () => {
  const url = await schoolProxy((await behindNginx()).url, refuse);
  const { host, code } = await hostAt(url);
  const ann = await joinAs('Ann', url, code, { serviceWorkers: 'allow' });
  await press(host, 'Start');
  await press(ann, 'Solve');
  await ann.keyboard.type('not this\n');
  await expect.poll(() => missesOn(ann)).toBe(7);
});

test('messages follow the room as it is now, and a double click opens one room', async () => {
  const server = await start();
  const { host, code } = await hostAt(server.url);
  expect(server.log().match(/room-opened/g)).toHaveLength(1);
  await press(host, 'Start');
  await sees(host, 'Wait for more players');
  await connect(server.url).enter(code, 'Ann');
  await seesNo(host, 'Wait for more players');

  await host.getByLabel('Lock the room').click();
  await expect.poll(() => host.getByLabel('Lock the room').isChecked()).toBe(true);
  const bo = await visit(`${server.url}#/room`);
  await bo.getByLabel('Room code').fill(`${server.url}#/room/${code}`);
  await press(bo, 'Join');
  await sees(bo, 'locked this room');
  await host.getByLabel('Lock the room').click();
  await seesNo(bo, 'locked this room');

  await server.stop('SIGKILL');
  await bo.evaluate(() => location.assign('#/room/BBBBBB'));
  await sees(bo, 'The server can’t be reached');
  expect(await textOf(bo)).not.toContain('Your seat');
});

test('a rename can be cancelled, is refused beside its field, and a removal can be undone', async () => {
  const { url } = await start();
  const { host, code } = await hostAt(url);
  for (let pupil = 10; pupil < 39; pupil++) await connect(url).enter(code, `Pupil ${pupil}`);
  const zoe = await joinAs('Zoe', url, code);
  await sees(host, '30 players');
  await press(host, 'Manage players');
  const field = host.getByLabel('Rename Zoe');
  await field.fill('Zed');
  await field.press('Escape');
  await field.blur();
  await field.fill('pupil 10');
  await field.press('Enter');
  const reason = await host.getByText('has that nickname').boundingBox();
  expect(reason.y - (await field.boundingBox()).y).toBeLessThan(80);
  expect(reason.y + reason.height).toBeLessThan(720);
  await field.press('Escape');
  expect(await field.inputValue()).toBe('Zoe');

  await press(host, 'Remove Zoe');
  await sees(zoe, 'removed you');
  await press(host, 'Bring back Zoe');
  await sees(zoe, 'You are in!');
  await press(host, 'Clear idle seats');
  await sees(zoe, 'You can join again');
});

test('a round reaches the player’s progress once, and results download after a rematch has begun', async () => {
  const { url } = await start();
  const { host, code } = await hostAt(url);
  const ann = connect(url);
  await ann.enter(code, 'Ann');
  const bo = await joinAs('Bo', url, code);
  await press(host, 'Start');
  await sees(host, '0 of 2');
  await press(host, 'Skip');
  await expect.poll(() => ann.seat.view?.secret).toBeTruthy();
  const { secret } = ann.seat.view;
  await expect.poll(() => storedRounds(bo)).toMatchObject([{ secret, won: false }]);
  await bo.reload();
  await sees(bo, secret);
  await press(host, 'Finish now', 'Rematch', 'Start');
  await sees(host, '0 of 2');
  const [file] = await Promise.all([
    host.waitForEvent('download'),
    press(host, 'Download the last results'),
  ]);
  expect(readFileSync(await file.path(), 'utf8')).toMatch(
    /Total score.*\r\nAnn,1,1,.*no guess made/,
  );
  expect(await storedRounds(bo)).toHaveLength(1);
  await press(bo, 'Home');
  await sees(bo, '1 word is due');
});

test('a guess made offline is sent after a reload', async () => {
  const { url } = await start();
  const { host, code } = await openRoom(url, ['cat']);
  const line = { isCut: false, sockets: [] };
  async function before(page) {
    await page.route(/socket\.io/, (route) => route.abort());
    await page.routeWebSocket(/socket\.io/, (socket) =>
      line.isCut ? socket.close() : line.sockets.push(socket) && socket.connectToServer(),
    );
  }
  const ann = await joinAs('Ann', url, code, { before });
  await host.send({ kind: 'next' });
  await ann.waitForSelector('.key');
  line.isCut = true;
  for (const socket of line.sockets) await socket.close();
  await tapKeys(ann, 'a');
  await ann.reload();
  await sees(ann, 'with 1 move to send');
  line.isCut = false;
  await expect.poll(() => boardOn(ann)).toBe('_A_');
});

test('on a stalled connection a guess shows as being sent, and checking it again costs nothing', async () => {
  const server = await start();
  const { host, code } = await openRoom(server.url, ['cat'], { game: 'spaces' });
  const ann = await joinAs('Ann', server.url, code);
  await host.send({ kind: 'next' });
  await ann.waitForSelector('.key');
  process.kill(server.pid, 'SIGSTOP');
  for (const _ of [1, 2]) {
    await tapKeys(ann, 'z');
    await ann.locator('.space').first().click();
    await press(ann, 'Check Z');
    await sees(ann, 'Sending…');
  }
  process.kill(server.pid, 'SIGCONT');
  await seesNo(ann, 'Sending…');
  await ann.reload();
  expect(await missesOn(ann)).toBe(19);
});

test('the way back lists the rooms that are still there, with titles, the newest first', async () => {
  const server = await start();
  const { host: page, code: expired } = await hostAt(server.url);
  await server.stop();
  const { url } = await (await deploy('sqlite')).start(new URL(server.url).port);
  const codes = [];
  for (const title of ['Week 1', 'Week 2']) {
    const { code } = await openRoom(url, ['cat'], { title });
    codes.unshift(`Back to ${title}, room ${code}`);
    await page.goto(`${url}#/room/${code}`);
    await page.getByLabel('Your nickname').fill('Ann');
    await press(page, 'Join');
    await sees(page, 'You are in!');
  }
  await page.goto(`${url}#/room`);
  await expect
    .poll(() => page.getByRole('link', { name: /^Back to/ }).allInnerTexts())
    .toEqual(codes);
  expect(await textOf(page)).not.toContain(expired);
});
