import { io } from 'socket.io-client';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { COMMAND, environment } from '../support/command.js';
import { connect, newToken, openRoom, RULES } from '../support/rooms.js';
import { serve } from '../support/serve.js';
import { boardIn } from './support.js';

const NUMBER = expect.any(Number);

let url;
let stop;
beforeAll(async () => {
  ({ url, stop } = await serve(COMMAND, [], environment()));
});
afterAll(() => stop());

const refusal = (fault) => ({ ok: false, fault, message: expect.stringMatching(/\w/) });
const refuses = async (reply, fault) => expect(await reply).toMatchObject(refusal(fault));
const shows = (client, seat) => expect.poll(() => client.seat).toMatchObject(seat);
const ranks = (client, standings) =>
  expect.poll(() => client.overview).toMatchObject({ version: NUMBER, standings });

/** Sends a command, and waits until everyone has heard of any new phase. */
async function announce(sender, command, others) {
  const reply = await sender.send(command);
  expect(reply).toMatchObject({ ok: true, seat: { version: NUMBER } });
  const { phase, round } = reply.seat;
  for (const other of others) await shows(other, { phase, round });
}

describe('HTTP', () => {
  test.each([
    ['', /html/, /<div id="app"/],
    ['manifest.webmanifest', /json/, /"start_url"/],
    ['offline.js', /javascript/, /fetch/],
  ])('/%s is served', async (path, type, body) => {
    const response = await fetch(url + path);
    expect(response.status).toBe(200);
    expect(response.headers.get('content-type')).toMatch(type);
    expect(await response.text()).toMatch(body);
  });

  test.each([
    ['site.json', { rooms: true }],
    ['healthz', { ok: true }],
  ])('/%s answers %j', async (path, body) => {
    const response = await fetch(url + path);
    expect([response.status, await response.json()]).toMatchObject([200, body]);
  });
});

test('a client with an unknown protocol is told so', async () => {
  const socket = io(url, { transports: ['websocket'], auth: { protocol: 999 }, forceNew: true });
  onTestFinished(() => socket.close());
  const error = await new Promise((resolve) => socket.on('connect_error', resolve));
  expect(error.message).toBe('protocol');
});

test('a race, with the whole seat in every phase', async () => {
  const [host, ann, bo] = [connect(url), connect(url), connect(url)];
  const rules = { ...RULES, misses: 2, seconds: 600, hints: true, title: 'Pets', rounds: 1 };
  const entries = [{ text: 'cat', clue: 'Purrs' }];
  const created = await host.ask('create', { token: host.token, rules, entries });
  expect(created).toMatchObject({ ok: true, code: expect.stringMatching(/^[A-Z]{6}$/) });
  const { code } = created;
  const lobby = {
    version: NUMBER,
    rules,
    locked: false,
    phase: 'lobby',
    round: 0,
    roundInMatch: 0,
    turn: null,
    setter: null,
    timeLeft: null,
    turnTimeLeft: null,
    cutShortBy: null,
    view: null,
    clue: null,
    lastBy: null,
    results: null,
    missed: [],
  };
  expect(await host.enter(code)).toMatchObject({ ok: true, code, seat: { ...lobby, you: null } });
  const entered = { ok: true, code, seat: { ...lobby, you: NUMBER } };
  expect(await ann.enter(code, 'Ann')).toMatchObject(entered);
  expect(await bo.enter(code.toLowerCase(), 'Bo')).toMatchObject(entered);
  const [annId, boId] = [ann.seat.you, bo.seat.you];
  const waiting = { here: true, rank: 1, solved: 0, misses: 0, ms: 0, score: 0, status: null };
  await ranks(host, [
    { ...waiting, id: annId, name: 'Ann', filled: 0 },
    { ...waiting, id: boId, name: 'Bo', filled: 0 },
  ]);

  await announce(host, { kind: 'next' }, [ann, bo]);
  const view = {
    status: 'playing',
    game: 'solo',
    lang: 'en',
    strictAccents: false,
    board: Array(3).fill({ kind: 'blank', text: null, ruledOut: [] }),
    missesLeft: 2,
    missesAllowed: 2,
    spacesAllowed: NUMBER,
    keys: expect.arrayContaining([expect.objectContaining({ key: 'a', state: 'unused' })]),
    needsTyping: false,
    turns: [],
    lastTurn: null,
    score: null,
    secret: null,
  };
  const begun = { ...lobby, round: 1, roundInMatch: 1 };
  const playing = { ...begun, phase: 'playing', timeLeft: NUMBER, clue: 'Purrs', view };
  for (const { seat } of [host, ann, bo]) expect(seat).toMatchObject(playing);
  expect(ann.seat.timeLeft).toBeGreaterThan(500_000);
  expect(ann.seat.timeLeft).toBeLessThanOrEqual(600_000);

  const hit = {
    kind: 'letter',
    text: 'a',
    spaces: [0, 1, 2],
    found: [1],
    hit: true,
    repeated: false,
  };
  const reply = await ann.guess('a');
  expect(reply).toMatchObject({ ok: true, seat: { view: { turns: [hit], lastTurn: hit } } });
  expect(reply.seat.version).toBeGreaterThan(host.seat.version);
  await expect
    .poll(() => bo.overview.standings.find(({ id }) => id === annId))
    .toMatchObject({ status: 'playing', filled: 33 });
  await refuses(ann.guess('%'), 'refused');
  for (const _ of ['sent', 'sent again']) await bo.send({ kind: 'solve', text: 'dog' }, 'one id');
  expect(bo.seat.view.missesLeft).toBe(1);
  await ann.send({ kind: 'solve', text: 'cat' });
  expect(ann.seat).toMatchObject({ phase: 'playing', view: { status: 'won', secret: null } });
  expect([host, ann, bo].map(({ seat }) => boardIn(seat.view))).toEqual(['___', 'cat', '___']);

  await announce(bo, { kind: 'guess', text: 'z', spaces: [] }, [host, ann]);
  const result = { ...begun, phase: 'result', clue: 'Purrs' };
  expect(host.seat).toMatchObject({ ...result, view: { secret: 'cat' } });
  expect(ann.seat).toMatchObject({ ...result, view: { status: 'won', secret: 'cat' } });
  expect(bo.seat).toMatchObject({ ...result, view: { status: 'lost', secret: 'cat' } });
  const standings = [
    { id: annId, name: 'Ann', here: true, rank: 1, solved: 1, misses: 0, ms: NUMBER, score: 0 },
    { id: boId, name: 'Bo', here: true, rank: 2, solved: 0, misses: NUMBER, ms: NUMBER, score: 0 },
  ];
  await ranks(bo, standings);

  await announce(host, { kind: 'next' }, [ann, bo]);
  const outcomes = {
    [annId]: { result: 'solved', misses: 0, ms: NUMBER, score: 0 },
    [boId]: { result: 'lost', misses: 2, ms: NUMBER, score: 0 },
  };
  const results = { rounds: [{ secret: 'cat', outcomes }], standings };
  const finished = { ...begun, phase: 'finished' };
  expect(host.seat).toMatchObject({ ...finished, results });
  expect(ann.seat).toMatchObject(finished);
  expect(bo.seat).toMatchObject({ ...finished, missed: entries });

  await announce(host, { kind: 'rematch' }, [ann, bo]);
  expect(host.seat).toMatchObject({ ...lobby, round: 1, results });
  expect(bo.seat).toMatchObject({ ...lobby, round: 1 });
  await announce(host, { kind: 'next' }, [ann, bo]);
  expect(ann.seat).toMatchObject({ ...playing, round: 2 });
  // A guess that was meant for the last round.
  expect(await ann.send({ kind: 'guess', round: 1, text: 'z', spaces: [] })).toMatchObject({
    ok: true,
    seat: { view: { missesLeft: 2 } },
  });
});

test('a race in spaces is scored, skipped and finished early', async () => {
  const rules = { game: 'spaces', spacesAllowed: 2, rounds: 3 };
  const { host, players } = await openRoom(url, ['java'], rules, ['Ann', 'Bo', 'Cy']);
  const [ann, bo, cy] = players;
  await announce(host, { kind: 'next' }, players);
  await refuses(ann.send({ kind: 'guess', text: 'a', spaces: [0, 1, 2] }), 'refused');
  await ann.send({ kind: 'guess', text: 'a', spaces: [0, 1] });
  await ann.send({ kind: 'guess', text: 'v', spaces: [0] });
  expect(boardIn(ann.seat.view)).toBe('_a__');
  expect(ann.seat.view).toMatchObject({ game: 'spaces', missesLeft: 19, spacesAllowed: 2 });
  await ann.send({ kind: 'solve', text: 'java' });
  await bo.send({ kind: 'guess', text: 'z', spaces: [0] });

  await announce(host, { kind: 'skip' }, players);
  expect(ann.seat).toMatchObject({ phase: 'result', cutShortBy: 'host', view: { score: 95 } });
  expect(bo.seat.view).toMatchObject({ status: 'lost', score: 0, secret: 'java' });
  await announce(host, { kind: 'finish' }, players);
  expect(host.seat.results.standings[0]).toMatchObject({ name: 'Ann', rank: 1, score: 95 });
  expect(host.seat.results.rounds[0].outcomes).toMatchObject({
    [ann.seat.you]: { result: 'solved', misses: 1, score: 95 },
    [bo.seat.you]: { result: 'unfinished', misses: 1, score: 0 },
    [cy.seat.you]: { result: 'absent', misses: 0, score: 0 },
  });
});

test('a round ends when its time is up', async () => {
  const { host, players } = await openRoom(url, ['cat'], { seconds: 1 }, ['Ann']);
  await host.send({ kind: 'next' });
  await shows(players[0], { phase: 'result', cutShortBy: 'time', view: { secret: 'cat' } });
});

test.each([
  ['solo', 8, []],
  ['spaces', 20, [1]],
])('together in %s shares a board, and a miss passes the turn', async (game, misses, spaces) => {
  const { host, players } = await openRoom(url, ['cat'], { mode: 'together', game }, ['Ann', 'Bo']);
  const [ann, bo] = players;
  await announce(host, { kind: 'next' }, players);
  expect(host.seat).toMatchObject({ turn: ann.seat.you, setter: null, turnTimeLeft: NUMBER });
  await refuses(bo.send({ kind: 'guess', text: 'a', spaces }), 'not-your-turn');
  await ann.send({ kind: 'guess', text: 'z', spaces });
  const passed = { turn: bo.seat.you, lastBy: ann.seat.you, view: { missesLeft: misses - 1 } };
  for (const client of [host, ann, bo]) await shows(client, passed);
  await bo.send({ kind: 'guess', text: 'a', spaces });
  for (const client of [host, ann]) await shows(client, { lastBy: bo.seat.you });
  expect([host, ann, bo].map(({ seat }) => boardIn(seat.view))).toEqual(Array(3).fill('_a_'));

  const next = players.find(({ seat }) => seat.you === host.seat.turn);
  await announce(next, { kind: 'solve', text: 'cat' }, [host]);
  expect(host.seat).toMatchObject({ phase: 'result', view: { status: 'won', secret: 'cat' } });
  await announce(host, { kind: 'finish' }, players);
  expect(host.seat.results.rounds[0].outcomes).toMatchObject({
    [ann.seat.you]: { result: 'solved', misses: 1 },
    [bo.seat.you]: { result: 'solved', misses: 0 },
  });
});

test('in a duel one player sets the secret, and scores if it is lost', async () => {
  const { host, players } = await openRoom(url, [], { mode: 'duel', misses: 1 }, ['Ann', 'Bo']);
  const [ann, bo] = players;
  const [annId, boId] = [ann.seat.you, bo.seat.you];
  await announce(host, { kind: 'next' }, players);
  for (const { seat } of [host, ann, bo])
    expect(seat).toMatchObject({ phase: 'setting', setter: annId, roundInMatch: 1, view: null });
  await refuses(bo.send({ kind: 'secret', text: 'dog' }), 'not-your-turn');
  await refuses(ann.send({ kind: 'secret', text: '123' }), 'refused');
  await announce(ann, { kind: 'secret', text: 'R2-D2' }, [host, bo]);
  expect(bo.seat).toMatchObject({ phase: 'playing', turn: boId, view: { game: 'duel' } });
  expect(boardIn(bo.seat.view)).toBe('_2-_2');
  await refuses(ann.guess('r'), 'not-your-turn');
  await announce(bo, { kind: 'guess', text: 'z', spaces: [] }, [host, ann]);

  await announce(host, { kind: 'next' }, players);
  expect(host.seat).toMatchObject({ phase: 'setting', setter: boId, roundInMatch: 2 });
  await host.send({ kind: 'skip' });
  await shows(ann, { phase: 'setting', setter: annId });
  await announce(ann, { kind: 'secret', round: 2, text: 'dog' }, [host, bo]);
  await announce(bo, { kind: 'solve', text: 'dog' }, [host, ann]);
  await announce(host, { kind: 'next' }, players);
  expect(host.seat.results.rounds).toMatchObject([
    { secret: 'R2-D2', outcomes: { [annId]: { result: 'stumped' }, [boId]: { result: 'lost' } } },
    { secret: 'dog', outcomes: { [annId]: { result: 'set' }, [boId]: { result: 'solved' } } },
  ]);
});

test('the host locks, renames, allows and removes', async () => {
  const { code, host, players } = await openRoom(url, ['cat'], {}, ['Ann', 'Bo']);
  const [ann, bo] = players;
  await host.send({ kind: 'lock', locked: true });
  await shows(ann, { locked: true });
  await refuses(connect(url).enter(code, 'Cy'), 'locked');
  const back = await connect(url, ann.token).enter(code);
  expect(back).toMatchObject({ ok: true, seat: { you: ann.seat.you } });
  await host.send({ kind: 'lock', locked: false });

  await refuses(host.send({ kind: 'rename', player: ann.seat.you, name: 'bo' }), 'name-taken');
  await host.send({ kind: 'rename', player: ann.seat.you, name: 'Anne' });
  await refuses(connect(url).enter(code, 'Dick'), 'rude-name');
  await host.send({ kind: 'allow', name: 'Dick' });
  await connect(url).enter(code, 'Dick');
  await host.send({ kind: 'remove', player: bo.seat.you });
  await expect.poll(() => bo.ended).toBe('removed');
  await refuses(connect(url, bo.token).enter(code, 'Bo'), 'removed');
  await ranks(ann, [{ name: 'Anne' }, { name: 'Dick' }]);
});

test('each refusal has its fault and a message', async () => {
  const { code, host, players } = await openRoom(url, [], { mode: 'duel' }, ['Ann']);
  const stranger = connect(url);
  const create = (rules, entries) => stranger.ask('create', { token: newToken(), rules, entries });
  await refuses(create({ ...RULES, mode: 'nonsense' }, [{ text: 'cat' }]), 'invalid');
  await refuses(create(RULES, []), 'bad-words');
  await refuses(create(RULES, [{ text: '?!' }]), 'bad-words');
  await refuses(stranger.send({ kind: 'next', round: 0 }), 'not-entered');
  await refuses(stranger.enter('BBBBBB', 'Bo'), 'no-room');
  await refuses(stranger.enter(code), 'no-seat');
  await refuses(stranger.enter(code, 'B'.repeat(21)), 'bad-name');
  await refuses(stranger.enter(code, 'ANN'), 'name-taken');
  await refuses(players[0].send({ kind: 'next' }), 'host-only');
  await refuses(host.send({ kind: 'next' }), 'too-few');
  await refuses(host.send({ kind: 'nonsense' }), 'invalid');
});
