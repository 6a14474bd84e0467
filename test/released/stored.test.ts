import { createHmac } from 'node:crypto';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hangman, newFolder } from '../support/command.js';
import { connect, deploy, openRoom } from '../support/rooms.js';
import { argsOf, boardIn, recorded, released, serveStored } from './support.js';

function homeWith(name) {
  const folder = newFolder();
  copyFileSync(released(name), join(folder, name));
  return { HANGMAN_HOME: folder };
}

describe('history.jsonl', () => {
  test('gives the same statistics, and is added to', () => {
    const home = homeWith('history.jsonl');
    const { stdout, stderr } = hangman(['stats', '--json'], [], home);
    expect(stderr).toBe('');
    expect(JSON.parse(stdout)).toMatchObject(recorded('history-stats.json'));
    hangman(['duel'], ['cat', '3', 'solve cat'], home);
    const { played, won } = JSON.parse(hangman(['stats', '--json'], [], home).stdout);
    expect([played, won]).toEqual([17, 10]);
  });

  test('keeps its place in the second pass through a list', () => {
    const args = argsOf('solo --words words.txt --misses 1');
    const { values } = hangman(args, ['z', 'y', 'z'], homeWith('history.jsonl'));
    expect(values('The phrase was').sort()).toEqual(['badger', 'wolf']);
  });

  test.each([
    // "lemur" was lost, and then won back.
    ['solo', ['crème', 'pony', 'zebra']],
    ['solo --pack animals --level easy', ['pony', 'zebra']],
    ['spaces', ['kernel']],
  ])('has the words to practise in %s', (command, words) => {
    const round = [...(command === 'spaces' ? ['1'] : []), 'solve wrong', 'y'];
    const args = argsOf(`${command} --practice --misses 1 --testing-mode`);
    const { values } = hangman(args, Array(6).fill(round).flat(), homeWith('history.jsonl'));
    expect([...new Set(values('Secret word'))].sort()).toEqual(words);
  });
});

// Each room is in its second round, after a rename, a skip, a removal, a leave and a late join.
// On the shared boards hits have passed the turn, as they did when format 1 was written.
test.each(recorded('rooms.json'))('a room in format 1 goes on: $name', async (room) => {
  const { url } = await serveStored(room.code);
  const clients = [];
  for (const { token, seat, board, missesLeft } of room.seats) {
    const client = connect(url, token);
    const reply = await client.enter(room.code);
    expect(reply).toMatchObject({ ok: true, seat: { ...seat, view: { missesLeft } } });
    expect(boardIn(reply.seat.view)).toBe(board);
    clients.push(client);
  }
  const [host, ann, bob] = clients;
  const present = () => host.overview?.standings.map(({ name, here }) => [name, here]).sort();
  await expect.poll(present).toEqual([
    ['Ann', true],
    ['Bob', true],
    ['Cy', true],
    ['Eve', false],
    ['Fay', true],
  ]);
  expect((await connect(url, room.removed).enter(room.code)).fault).toBe('removed');
  const eve = connect(url, room.away.token);
  expect((await eve.enter(room.code)).seat.you).toBe(room.away.you);

  const { missesLeft } = bob.seat.view;
  const { seat } = await bob.send({ kind: 'guess', text: 'q', spaces: [0] });
  expect(seat.view.missesLeft).toBe(missesLeft - 1);
  expect(seat.turn).not.toBe(seat.you);
  const next = [...clients, eve].find((each) => each.seat.you === (seat.turn ?? ann.seat.you));
  expect((await next.send({ kind: 'solve', text: 'badger' })).seat.view.status).toBe('won');
  const { rounds } = (await host.send({ kind: 'finish' })).seat.results;
  expect(rounds).toMatchObject([
    { secret: 'otter' },
    { secret: 'badger', outcomes: { [next.seat.you]: { result: 'solved' } } },
  ]);
});

test.each(['Ann', ''])('seat-key-v1 returns join to the seat of --name "%s"', async (name) => {
  const { url } = await (await deploy('sqlite')).start();
  const { code, host } = await openRoom(url, ['otter']);
  const token = createHmac('sha256', readFileSync(released('seat-key-v1'), 'utf8'))
    .update(`${new URL(url).origin} ${code}\n${name}`)
    .digest('hex')
    .slice(0, 32);
  const earlier = connect(url, token);
  await earlier.enter(code, 'Ann');
  await host.send({ kind: 'next' });
  await earlier.send({ kind: 'guess', round: 1, text: 't', spaces: [] });

  const args = ['join', `${url}#/room/${code}`, ...(name ? ['--name', name] : [])];
  const { status, values } = hangman(args, ['o'], homeWith('seat-key-v1'));
  expect([status, values('Phrase')]).toEqual([0, ['*tt**', 'ott**']]);
});
