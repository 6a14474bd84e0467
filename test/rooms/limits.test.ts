// What one client can do to the others.
import { once } from 'node:events';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { LONG_ROOM, storeLongRoom } from '../support/long-room.js';
import { connect, deploy, newToken, openRoom, RULES, STORES } from '../support/rooms.js';

vi.setConfig({ testTimeout: 180_000 });

const faultOf = async (reply) => (await reply).fault;
const many = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const create = (client, entries) =>
  client.ask('create', { token: newToken(), rules: RULES, entries });
const metricsOf = async (url) => (await fetch(`${url}metrics`)).text();

async function playing(flags = [], word = 'cat', rules = {}) {
  const deployment = await deploy('sqlite');
  const server = await deployment.start('0', flags);
  const room = await openRoom(server.url, [word], rules, ['Ann']);
  await room.host.send({ kind: 'next' });
  await expect.poll(() => room.players[0].seat.phase).toBe('playing');
  return { ...room, ...server, ann: room.players[0], folder: deployment.folder };
}

test('a text past the limit is refused and not stored, and a failure uses up the allowance', async () => {
  const { ann, url } = await playing();
  const { version } = ann.seat;
  expect(await faultOf(ann.send({ kind: 'solve', text: '漢'.repeat(4000) }))).toBe('refused');
  expect((await ann.guess('c')).seat).toMatchObject({
    version: version + 1,
    view: { missesLeft: 8 },
  });

  const entries = [...Array(199).fill({ text: '漢'.repeat(200) }), { text: '?' }];
  const spoiler = connect(url);
  const faults = await many(9, () => faultOf(create(spoiler, entries)));
  expect(new Set(faults)).toContain('too-fast');
  expect(await faultOf(create(connect(url), entries))).toBe('bad-words');
});

test('a free guess gets its answer, and stores nothing', async () => {
  const { ann } = await playing();
  const { version } = (await ann.guess('c')).seat;
  for (const { seat } of await many(20, () => ann.guess('c')))
    expect(seat).toMatchObject({ version, view: { lastTurn: { repeated: true } } });
});

test('others play while the longest room loads, and its host can finish it and see the results', async () => {
  const { ann, url, folder } = await playing();
  storeLongRoom(join(folder, 'rooms.sqlite'));
  const host = connect(url, LONG_ROOM.hostToken);
  const entered = host.socket.emitWithAck('enter', { code: LONG_ROOM.code, token: host.token });
  const first = await Promise.race([
    entered.then(() => 'load'),
    many(20, () => ann.guess('c')).then(() => 'play'),
  ]);
  expect(first).toBe('play');

  const { round } = (await entered).seat;
  expect(await faultOf(host.send({ kind: 'skip', round }))).toBe('room-worn-out');
  expect(await faultOf(connect(url).enter(LONG_ROOM.code, 'Bo'))).toBe('room-worn-out');
  const { results } = (await host.send({ kind: 'finish', round })).seat;
  expect([results.rounds.length, results.standings.length]).toEqual([round, 100]);
});

describe.each(STORES)('with %s', (store) => {
  test('wrong codes from the class’s address stop only the connection that sends them', async () => {
    const deployment = await deploy(store);
    const first = await deployment.start();
    const second = store === 'redis' ? await deployment.start() : first;
    const { code } = await openRoom(first.url, ['cat']);
    await many(40, () => {
      const spoiler = connect(first.url);
      return many(10, () => spoiler.enter('BBBBBB', 'Bo'));
    });

    const [spoiler, pupil] = [connect(second.url), connect(second.url)];
    expect(await many(4, () => faultOf(spoiler.enter('BBBBBB', 'Bo')))).toEqual([
      ...Array(3).fill('no-room'),
      'wrong-codes',
    ]);
    expect(await faultOf(pupil.enter('BBBBBC', 'Ann'))).toBe('no-room');
    expect((await pupil.enter(code, 'Ann')).ok).toBe(true);
  });
});

test('after a flood of rooms from its address, a teacher still opens one', async () => {
  const { url } = await playing();
  await many(8, () => {
    const spoiler = connect(url);
    return many(38, () => create(spoiler, [{ text: 'cat' }]).catch(() => {}));
  });
  expect((await create(connect(url), [{ text: 'cat' }])).ok).toBe(true);
});

test('one connection takes few seats, and the host clears the idle ones at once', async () => {
  const { url, code, host, ann } = await playing();
  await ann.guess('c');
  const spoiler = connect(url);
  const replies = await many(9, (seat) =>
    spoiler.ask('enter', { code, token: newToken(), name: `S${seat}` }),
  );
  expect(replies.filter(({ ok }) => ok)).toHaveLength(5);
  await many(94, (seat) => connect(url).enter(code, `Pupil ${seat}`));
  expect(await faultOf(connect(url).enter(code, 'Bo'))).toBe('room-full');

  await host.send({ kind: 'clear' });
  expect(host.overview.standings.map(({ name }) => name)).toEqual(['Ann']);
  expect((await connect(url).enter(code, 'Bo')).ok).toBe(true);
});

test('a flood is dropped', async () => {
  const { ann, url } = await playing(['--metrics']);
  for (let sent = 0; sent < 1000; sent++) ann.socket.emit('nonsense');
  await once(ann.socket, 'disconnect');
  expect(await metricsOf(url)).toContain('hangman_dropped_connections_total{why="flood"} 1');
});

test('a client that stops reading is dropped', async () => {
  const word = 'abcdefghij'.repeat(20);
  const { url, code, host, ann } = await playing(['--metrics'], word, {
    mode: 'together',
    misses: 99,
  });
  for (let letter = 0; letter < 60; letter++) await ann.guess(String.fromCharCode(0x4e00 + letter));
  const deaf = connect(url, host.token);
  await deaf.enter(code);
  deaf.socket.io.engine.transport.ws.pause();
  const sendMore = async () => {
    const tab = connect(url, host.token);
    await tab.enter(code);
    await many(80, (count) => tab.send({ kind: 'lock', locked: count % 2 === 0 }));
    tab.socket.close();
    return metricsOf(url);
  };
  await expect.poll(sendMore, { timeout: 60_000 }).toContain('{why="unread"}');
});

test('a setter’s refused secret can be allowed by the host', async () => {
  const { url } = await playing();
  const { host, players } = await openRoom(url, [], { mode: 'duel' }, ['Ann', 'Bo']);
  await host.send({ kind: 'next' });
  const set = (player, round) =>
    faultOf(player.send({ kind: 'secret', text: 'spotted dick', round }));
  expect(await set(players[0], 1)).toBe('rude-secret');
  await host.send({ kind: 'trust' });
  expect(await set(players[0], 1)).toBeUndefined();
  for (const kind of ['skip', 'next']) await host.send({ kind });
  expect(await set(players[1], 2)).toBe('rude-secret');
  await host.send({ kind: 'allow', name: 'Spotted Dick' });
  expect(await set(players[1], 2)).toBeUndefined();
});
