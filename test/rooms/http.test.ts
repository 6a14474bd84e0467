import { describe, expect, test, vi } from 'vitest';
import { behindNginx, HAS_PROXIES, refuse, schoolProxy } from '../support/proxies.js';
import { deploy, openRoom, seated } from '../support/rooms.js';

vi.setConfig({ testTimeout: 180_000 });

test('a reload with If-None-Match is answered 304', async () => {
  const { url } = await (await deploy('sqlite')).start();
  const [script] = /assets\/index-.+?\.js/.exec(await (await fetch(url)).text());
  for (const path of ['', 'offline.js', 'manifest.webmanifest', script]) {
    const tag = (await fetch(url + path)).headers.get('etag');
    const statusWith = async (etag) =>
      (await fetch(url + path, { headers: { 'If-None-Match': etag }, cache: 'force-cache' }))
        .status;
    expect([await statusWith(tag), await statusWith('"other"')]).toEqual([304, 200]);
  }
});

test('metrics are off unless asked for, and hold no name, word, code or token', async () => {
  const { start } = await deploy('sqlite');
  expect((await fetch(`${(await start()).url}metrics`)).status).toBe(404);
  const { url } = await start('0', ['--metrics']);
  const { code, host } = await openRoom(url, ['zebra'], {}, ['Annabel']);
  await host.ask('enter', { code: 'BBBBBB', token: host.token });
  const text = await (await fetch(`${url}metrics`)).text();
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'hangman_connections 2',
      'hangman_rooms_in_memory 1',
      'hangman_store_up 1',
      'hangman_messages_total{message="enter",outcome="no-room"} 1',
    ]),
  );
  expect(text).not.toMatch(new RegExp(`zebra|Annabel|BBBBBB|${code}|${host.token}`));
});

describe.skipIf(!HAS_PROXIES)('behind nginx, with two processes on Redis', () => {
  test.each([
    ['refuses', refuse],
    ['ignores', () => {}],
  ])(
    'where a proxy %s WebSocket, play goes on by polling, through the loss of a process',
    async (_, onUpgrade) => {
      const { servers, url } = await behindNginx();
      const { code, host } = await openRoom(servers[0].url, ['cat'], { mode: 'together' });
      const [ann, bo] = [
        await seated(await schoolProxy(url, onUpgrade), code, 'Ann'),
        await seated(url, code, 'Bo'),
      ];
      expect([ann, bo].map(({ socket }) => socket.io.engine.transport.name)).toEqual([
        'polling',
        'websocket',
      ]);
      await host.send({ kind: 'next' });
      await ann.command({ kind: 'guess', round: 1, text: 'c' });

      const counts = await Promise.all(
        servers.map(async (each) => (await fetch(`${each.url}metrics`)).text()),
      );
      await servers[counts.findIndex((text) => /^hangman_connections [23]/m.test(text))].stop(
        'SIGKILL',
      );
      await ann.command({ kind: 'solve', round: 1, text: 'cat' });
      await expect.poll(() => bo.table.state.view.board.status, { timeout: 30_000 }).toBe('won');
      expect((await fetch(`${url}metrics`)).status).toBe(404);
    },
  );
});
