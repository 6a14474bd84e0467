import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { standingsOf } from '../../src/match/results.js';
import { hardestWords } from '../../src/present/results.js';
import { Clock } from '../../src/server/rooms/clock.js';
import { LiveRoom } from '../../src/server/rooms/live-room.js';
import { openRedis } from '../../src/server/rooms/redis-store.js';
import { openSqlite } from '../../src/server/rooms/sqlite-store.js';
import { fixture, newFolder } from '../support/command.js';
import { freePort, startRedis } from '../support/redis.js';
import { STORES } from '../support/rooms.js';

const linesOf = (name) => readFileSync(fixture(name), 'utf8').trimEnd().split('\n');
const SAMPLE = linesOf('room-v1.jsonl');

const BRIEFLY_MS = 3000;
const PATIENTLY = { timeout: 45_000 };

describe.each(STORES)('%s', (kind) => {
  async function open(dayMs) {
    const redis = kind === 'redis' && (await startRedis(newFolder(), await freePort()));
    const store = redis
      ? await openRedis(redis.url, dayMs)
      : openSqlite(join(newFolder(), 'rooms.sqlite'), dayMs);
    onTestFinished(() => store.close().then(() => redis?.stop?.()));
    return store;
  }

  async function load(lines) {
    const store = await open();
    for (const [place, line] of lines.entries()) await store.append('ROOM', place, line);
    const live = new LiveRoom('ROOM', store, new Clock(store), { onChange() {}, onLoss() {} });
    await live.refresh();
    await live.close();
    return live.room;
  }

  test('adds a line only at the end, and forgets a room that is not used', async () => {
    const store = await open(BRIEFLY_MS);
    const added = [
      await store.append('A', 0, 'one'),
      await store.append('A', 0, 'again'),
      await store.append('A', 2, 'gap'),
      await store.append('A', 1, 'two'),
    ];
    expect([added, await store.read('A', 1, 9), await store.count('room')]).toEqual([
      [true, false, false, true],
      ['two'],
      1,
    ]);
    await expect
      .poll(async () => [await store.read('A', 0, 9), await store.count('room')], PATIENTLY)
      .toEqual([[], 0]);
  });

  test('opens a room in format 1, where fewer misses outrank speed', async () => {
    const { match } = await load(SAMPLE);
    expect(standingsOf(match).map(({ name, won, misses }) => [name, won, misses])).toEqual([
      ['Bo', 1, 0],
      ['Ann', 1, 1],
      ['Cy', 0, 0],
    ]);
    expect(hardestWords(match.played, standingsOf(match))).toEqual([
      { secret: 'cat', players: 2, solved: 2, misses: 1 },
    ]);
  });

  test('opens a room in format 2, in the middle of its second round', async () => {
    const { match, locked } = await load(linesOf('room-v2.jsonl'));
    expect(standingsOf(match).map(({ name, won, misses }) => [name, won, misses])).toEqual([
      ['Blue', 1, 0],
      ['Red', 0, 1],
    ]);
    expect([locked, match.turn, match.current.card.text]).toEqual([true, match.seats[0].id, 'dog']);
    expect(match.current.board.turns.map(({ text }) => text)).toEqual(['q']);
  });

  test('keeps a homework for 60 days after its last use, and a room for one', async () => {
    const store = await open(BRIEFLY_MS / 30);
    const has = async (code) => (await store.read(code, 0, 1)).length > 0;
    for (const code of ['ROOMAA', 'UNUSEDAA', 'VISITEDA']) await store.append(code, 0, 'one');
    await expect.poll(() => has('ROOMAA'), PATIENTLY).toBe(false);
    expect([await store.count('room'), await store.count('homework')]).toEqual([0, 2]);
    const isUnusedKept = () => store.touch('VISITEDA').then(() => has('UNUSEDAA'));
    await expect.poll(isUnusedKept, { ...PATIENTLY, interval: 200 }).toBe(false);
    expect(await has('VISITEDA')).toBe(true);
  });

  test('a room that is still open leaves the memory when it leaves the store', async () => {
    const store = await open(BRIEFLY_MS);
    for (const [place, line] of SAMPLE.entries()) await store.append('ROOM', place, line);
    const onLoss = vi.fn();
    const live = new LiveRoom('ROOM', store, new Clock(store), { onChange() {}, onLoss });
    onTestFinished(() => live.close());
    await live.refresh();
    await expect.poll(() => onLoss.mock.calls.length, PATIENTLY).toBe(1);
    expect(live.room).toBe('no-room');
  });

  test('leaves a room in a newer format alone', async () => {
    expect(await load([SAMPLE[0].replace('"format":1', '"format":3'), '{"kind":"new"}'])).toBe(
      'newer-room',
    );
  });
});
