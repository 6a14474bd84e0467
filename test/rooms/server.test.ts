import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { RoomClient } from '../../src/rooms/client.js';
import { connect, deploy, newToken, openRoom, RULES, STORES } from '../support/rooms.js';

vi.setConfig({ testTimeout: 180_000 });

const inPhase = (clients, phase) =>
  expect.poll(() => clients.every(({ seat }) => seat.phase === phase)).toBe(true);

describe.each(STORES)('with %s', (store) => {
  async function playing(words, rules, names) {
    const deployment = await deploy(store);
    const server = await deployment.start();
    const room = await openRoom(server.url, words, rules, names);
    await room.host.send({ kind: 'next' });
    await inPhase(room.players, rules.mode === 'duel' ? 'setting' : 'playing');
    return { ...room, server, deployment };
  }

  test('no message in a race holds the secret, a later word or a rival’s letters', async () => {
    const {
      host,
      players: [ann, bo, cy],
      code,
      server,
    } = await playing(['zebra', 'otter'], { misses: 2, strictAccents: true }, ['Ann', 'Bo', 'Cy']);
    // Letters that are on no key, so that any in a message are from a guess.
    await ann.guess('ǎ');
    await ann.send({ kind: 'solve', text: 'zebra' });
    for (const letter of 'ǒǔ') await bo.guess(letter);
    const [annAgain, boAgain, late] = [
      connect(server.url, ann.token),
      connect(server.url, bo.token),
      connect(server.url),
    ];
    await Promise.all([annAgain.enter(code), boAgain.enter(code), late.enter(code, 'Di')]);
    await expect
      .poll(() => cy.overview.standings.map(({ status }) => status).join())
      .toBe('won,lost,playing,playing');

    const heard = (...clients) => JSON.stringify(clients.map(({ traffic }) => traffic));
    expect(heard(host, ann, bo, cy, annAgain, boAgain, late)).not.toMatch(
      new RegExp(`zebra|otter|${host.token}|${ann.token}`),
    );
    expect(heard(host, cy, late)).not.toMatch(/[ǎǒǔ]|"text":"[zebra]"/);
    await host.send({ kind: 'skip' });
    await expect.poll(() => cy.seat.view.secret).toBe('zebra');
    expect(heard(host, cy)).not.toContain('otter');

    expect(await server.stop()).toEqual([0, null]);
    expect(
      server
        .log()
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).event),
    ).toEqual(['listening', 'room-opened', 'stopped']);
    expect(server.log()).not.toMatch(new RegExp(`zebra|Ann|${code}|${host.token}`));
  });

  test('two guesses that arrive together, one ending the round, give one result and no error', async () => {
    const {
      players: [ann, bo],
      host,
    } = await playing(['a'], { mode: 'together' }, ['Ann', 'Bo']);
    const first = ann.guess('a');
    const replies = await Promise.all([first, ann.guess('z'), first.then(() => bo.guess('z'))]);
    expect(replies.map(({ ok }) => ok)).toEqual([true, true, true]);
    await inPhase([host], 'result');
    expect(host.seat.view).toMatchObject({ status: 'won', missesLeft: 8 });
  });

  test('a resent guess counts once, and the timer runs on, across a kill', async () => {
    const {
      players: [ann],
      server,
      code,
    } = await playing(['cat'], { seconds: 600 }, ['Ann']);
    for (let sent = 0; sent < 2; sent++) await ann.send({ kind: 'solve', text: 'dog' }, 'same');
    const again = connect((await server.restart()).url, ann.token);
    await again.enter(code);
    await again.send({ kind: 'solve', text: 'dog' }, 'same');
    expect(again.seat.view.missesLeft).toBe(7);
    expect(again.seat.timeLeft).toBeLessThan(ann.seat.timeLeft);
    expect(again.seat.timeLeft).toBeGreaterThan(400_000);
  });

  test('the time limit ends a round by itself', async () => {
    const { players } = await playing(['cat'], { seconds: 2 }, ['Ann']);
    await inPhase(players, 'result');
    expect(players[0].seat.view).toMatchObject({ status: 'lost', secret: 'cat' });
  });

  test('a duel’s secret reaches nobody, and turns skip a player who has gone', async () => {
    const {
      players: [ann, bo, cy],
      host,
    } = await playing([], { mode: 'duel' }, ['Ann', 'Bo', 'Cy']);
    expect((await bo.send({ kind: 'secret', text: 'cat' })).fault).toBe('not-your-turn');
    expect((await ann.send({ kind: 'secret', text: 'shit' })).fault).toBe('rude-secret');
    await ann.send({ kind: 'secret', text: 'zebra' });
    await inPhase([cy], 'playing');
    expect((await cy.guess('z')).fault).toBe('not-your-turn');
    bo.socket.close();
    await expect.poll(() => cy.seat.turn).toBe(cy.seat.you);
    expect(JSON.stringify([host, bo, cy].map(({ traffic }) => traffic))).not.toContain('zebra');
  });

  test('a player with two tabs is away only once both have gone', async () => {
    const {
      players: [ann, bo],
      server,
      code,
      host,
      deployment,
    } = await playing(['cat'], {}, ['Ann', 'Bo']);
    // With Redis the second tab is on another process.
    const tab = connect((store === 'redis' ? await deployment.start() : server).url, ann.token);
    await tab.enter(code);
    const here = () => host.overview.standings.map((each) => each.here);
    tab.socket.close();
    bo.socket.close();
    await expect.poll(here).toEqual([true, false]);
    ann.socket.close();
    await expect.poll(here).toEqual([false, false]);
  });

  test('while the store is down a guess is refused, and what is played afterwards is kept', async () => {
    const {
      players: [ann],
      deployment,
      server,
      code,
    } = await playing(['cat'], {}, ['Ann']);
    await ann.guess('x');
    const bringBack = await deployment.takeDown();
    expect(await ann.guess('y', 'id')).toMatchObject({ ok: false, fault: 'store-down' });
    expect((await fetch(`${server.url}healthz`)).status).toBe(503);
    await bringBack();
    await expect.poll(async () => (await ann.guess('y', 'id')).ok, { interval: 200 }).toBe(true);
    expect(ann.seat.view.missesLeft).toBe(6);
    expect((await fetch(`${server.url}healthz`)).status).toBe(200);
    const again = connect((await server.restart()).url, ann.token);
    expect((await again.enter(code)).seat.view.missesLeft).toBe(6);
  });

  test('20 kills during play lose and double no guess', async () => {
    const deployment = await deploy(store);
    let victim = await deployment.start();
    // With Redis, a second process shares the room and is never killed.
    const survivor = store === 'redis' ? await deployment.start() : victim;
    const { code, host } = await openRoom(survivor.url, ['cat'], { misses: 99 });
    const players = [victim, victim, survivor].map(({ url }, index) => {
      const client = new RoomClient({
        base: url,
        code,
        token: newToken(),
        name: `P${index}`,
        newId: newToken,
      });
      onTestFinished(() => client.close());
      return { client, acknowledged: 0 };
    });
    await expect.poll(() => players.every(({ client }) => client.table)).toBe(true);
    await host.send({ kind: 'next' });

    // A wrong answer costs a miss every time, so a doubled one would show.
    const miss = (player) =>
      player.client
        .command({ kind: 'solve', round: 1, text: 'dog' })
        .then(() => player.acknowledged++);
    for (let kill = 0; kill < 20; kill++) {
      const sent = players.flatMap((player) => [miss(player), miss(player), miss(player)]);
      await setTimeout((kill % 5) * 3);
      victim = await victim.restart();
      await Promise.all(sent);
      await expect
        .poll(() => players.every(({ client }) => client.connection.link === 'connected'))
        .toBe(true);
    }
    await Promise.all(players.map(miss));
    expect(
      players.map(({ acknowledged, client: { table } }) => [
        acknowledged,
        table.state.view.board.missesLeft,
        table.state.refusal,
      ]),
    ).toEqual(Array(3).fill([61, 38, null]));
  });

  test('tokens, names and limits are enforced, and disturb no other room', async () => {
    const { url } = await (await deploy(store)).start();
    const {
      code,
      host,
      players: [ann],
    } = await openRoom(url, ['cat'], {}, ['Ann']);
    const other = await openRoom(url, ['dog'], {}, ['Zed']);
    const faultOf = async (reply) => (await reply).fault;

    expect(await faultOf(ann.send({ kind: 'next' }))).toBe('host-only');
    expect(await faultOf(connect(url).send({ kind: 'next', round: 0 }))).toBe('not-entered');
    expect(await faultOf(connect(url).enter(code))).toBe('no-seat');
    expect(await faultOf(connect(url, 'guessable').enter(code, 'Bo'))).toBe('invalid');
    for (const junk of [null, 7, { id: 'x', command: { kind: 'win' } }])
      expect(await faultOf(ann.ask('send', junk))).toBe('invalid');
    expect(
      await faultOf(
        ann.ask('create', { token: ann.token, rules: RULES, entries: [{ text: '?' }] }),
      ),
    ).toBe('bad-words');
    const names = {
      ANN: 'name-taken',
      ' ': 'bad-name',
      ['x'.repeat(21)]: 'bad-name',
      sh1t: 'rude-name',
      'f u c k': 'rude-name',
      Dick: 'rude-name',
    };
    for (const [name, fault] of Object.entries(names))
      expect(await faultOf(connect(url).enter(code, name))).toBe(fault);
    await host.send({ kind: 'allow', name: 'dick' });
    expect((await connect(url).enter(code.toLowerCase(), 'Dick')).ok).toBe(true);

    const guesser = connect(url);
    for (let tries = 0; tries < 10; tries++)
      expect(await faultOf(guesser.enter('BBBBBB', 'Bo'))).toBe('no-room');
    expect(await faultOf(guesser.enter(code, 'Bo'))).toBe('wrong-codes');
    const flood = await Promise.all(Array.from({ length: 200 }, () => faultOf(ann.guess('a'))));
    expect(flood).toContain('too-fast');
    guesser.socket.emit('send', 'x'.repeat(300_000));
    await once(guesser.socket, 'disconnect');
    const stranger = io(url, { transports: ['websocket'], auth: { protocol: 99 }, forceNew: true });
    expect((await once(stranger, 'connect_error'))[0].message).toBe('protocol');

    const crowd = await Promise.all(
      Array.from({ length: 99 }, (_, number) =>
        faultOf(connect(url).enter(code, `Pupil ${number}`)),
      ),
    );
    expect(crowd.filter(Boolean)).toEqual(['room-full']);
    await host.send({ kind: 'lock', locked: true });
    await host.send({ kind: 'remove', player: ann.seat.you });
    expect(await faultOf(connect(url).enter(code, 'Bo'))).toBe('locked');
    expect(await faultOf(connect(url, ann.token).enter(code, 'Ann'))).toBe('removed');
    expect((await other.host.send({ kind: 'next' })).seat.phase).toBe('playing');
  });
});

test.skipIf(!STORES.includes('redis'))(
  'a room is shared by two processes, and outlives the one that made it',
  async () => {
    const deployment = await deploy('redis');
    const [first, second] = [await deployment.start(), await deployment.start()];
    const {
      code,
      host,
      players: [ann],
    } = await openRoom(first.url, ['cat'], { mode: 'together' }, ['Ann']);
    const bo = connect(second.url);
    await bo.enter(code, 'Bo');
    await host.send({ kind: 'next' });
    await inPhase([ann], 'playing');
    for (const letter of 'cz') await ann.guess(letter);
    await expect.poll(() => bo.seat.turn).toBe(bo.seat.you);
    await first.stop('SIGKILL');
    for (const letter of 'ax') await bo.guess(letter);
    const back = connect(second.url, ann.token);
    await back.enter(code);
    expect((await back.guess('t')).seat.view.status).toBe('won');
  },
);

test('after a kill, turns skip a player who never comes back', async () => {
  const server = await (await deploy('sqlite')).start();
  const {
    code,
    host,
    players: [, bo],
  } = await openRoom(server.url, ['cat'], { mode: 'together' }, ['Ann', 'Bo']);
  await host.send({ kind: 'next' });
  const back = connect((await server.restart()).url, bo.token);
  await back.enter(code);
  await expect.poll(() => back.seat.turn, { timeout: 45_000 }).toBe(back.seat.you);
});
