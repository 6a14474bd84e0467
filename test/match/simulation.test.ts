// Whole matches through the server's own room and clock, beside an independent model of the results.
import Papa from 'papaparse';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { seededRandom } from '../../src/engine/random.js';
import { standingsOf } from '../../src/match/results.js';
import { resultsCsv } from '../../src/present/results.js';
import { guestWith } from '../../src/rooms/room.js';
import { openingLine } from '../../src/rooms/stored.js';
import { Clock } from '../../src/server/rooms/clock.js';
import { LiveRoom } from '../../src/server/rooms/live-room.js';
import { BEAT_MS, OUTAGE_MS } from '../../src/server/rooms/store.js';
import { Model } from '../support/results-model.js';

const MATCHES = 500;
const WORDS = ['bad', 'cab', 'face', 'deed'];

beforeEach(() => vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => vi.useRealTimers());

function memoryStore(lines) {
  let [beatAt, downMs] = [Date.now(), 0];
  return {
    keepMs: 1e9,
    append: async (_code, length, line) => length === lines.length && lines.push(line) > 0,
    read: async (_code, from, count) => lines.slice(from, from + count),
    async beat(now) {
      if (now - beatAt > OUTAGE_MS) downMs += now - beatAt - BEAT_MS;
      beatAt = now;
      return downMs;
    },
  };
}

async function simulate(format, game, seed, seen) {
  const random = seededRandom(seed);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const rules = {
    format,
    game,
    misses: pick([2, 4]),
    spacesAllowed: 2,
    seconds: pick([undefined, 20, 90]),
  };
  const settings = { ...rules, lang: 'en', rounds: 3 };
  const cards = WORDS.map((text) => ({ text }));
  const store = memoryStore([openingLine({ settings, cards, hostKey: 'host' })]);
  const model = new Model(rules);
  const sent = [];
  let [clock, live, ids] = [];

  async function start() {
    await live?.close();
    clock = new Clock(store);
    live = new LiveRoom('ROOM', store, clock, { onChange() {}, onLoss() {} });
    await live.refresh();
    await clock.beat();
  }
  async function send(key, kind, fields) {
    ids = (ids ?? 0) + 1;
    const command = { kind, round: live.room.match.roundId, ...fields };
    const [request, { version }] = [{ kind: 'command', key, id: String(ids), command }, live.room];
    await live.submit(request);
    if (live.room.version > version) sent.push(request);
  }
  async function wait(ms) {
    for (const end = model.now + ms; model.now < end; ) {
      const tick = Math.min(1000, end - model.now, model.due - model.now);
      vi.setSystemTime(Date.now() + tick);
      model.now += tick;
      await clock.beat();
      while (model.now >= model.due) {
        seen.timeOuts++;
        model.timeOut();
        await live.submit({ kind: 'time' });
      }
    }
  }
  async function join() {
    const name = `P${model.players.length}`;
    await live.submit({ kind: 'arrive', key: name, name });
    model.change({ name, id: guestWith(live.room, name).seat }, { isHere: true });
  }
  const someone = () => pick(model.players);
  const guesser = () => (random() < 0.85 && model.round?.turn) || someone();

  const moves = {
    guess(player = guesser(), text = pick('abcdefg'), spaces = [pick([0, 1]), pick([1, 2])]) {
      model.guess(player, text, spaces);
      return send(player.name, 'guess', { text, spaces });
    },
    solve(player = guesser(), text = pick([model.round?.secret ?? 'no', 'no'])) {
      model.solve(player, text);
      return send(player.name, 'solve', { text });
    },
    hint(player = guesser()) {
      model.hint(player);
      return send(player.name, 'hint', { hint: { key: 'a' } });
    },
    set(player = pick([model.setter ?? someone(), someone()]), text = pick(WORDS)) {
      if (model.round && !model.isPlaying && player === model.setter) model.set(text);
      return send(player.name, 'secret', { text });
    },
    join: () => model.players.length < 7 && join(),
    comeOrGo(player = someone()) {
      if (player.isRemoved) return undefined;
      const { visit } = guestWith(live.room, player.name);
      model.change(player, { isHere: !player.isHere });
      return live.submit({ kind: player.isHere ? 'arrive' : 'leave', key: player.name, visit });
    },
    removeOrRestore(player = someone()) {
      if (!player.isRemoved && model.seated.length < 3) return undefined;
      model.change(player, { isRemoved: !player.isRemoved, isHere: false });
      return send('host', player.isRemoved ? 'remove' : 'restore', { player: player.id });
    },
    resend: () => sent.length > 0 && live.submit(pick(sent)),
    wait: () => wait(pick([300, 1700, 5000, 35_000])),
    async restart() {
      vi.setSystemTime(Date.now() + pick([5000, 45_000]));
      await start();
      // The outage begins when the next beat was due, which may be past a deadline.
      model.now += BEAT_MS;
      await live.submit({ kind: 'time' });
      if (model.now >= model.due) model.timeOut();
    },
    skip() {
      if (model.isPlaying) model.end();
      else model.setter = model.after(model.setter);
      return send('host', 'skip');
    },
  };
  const odds = {
    guess: 20,
    wait: 6,
    solve: 2,
    comeOrGo: 3,
    resend: 3,
    set: format === 'duel' ? 5 : 0,
  };
  const bag = Object.keys(moves).flatMap((name) => Array(odds[name] ?? 1).fill(name));

  await start();
  for (let seats = 0; seats < 3; seats++) await join();
  for (const word of WORDS.slice(0, 3)) {
    model.begin(word);
    await send('host', 'next');
    while (model.round) await moves[pick(bag)]();
    expect(live.room.match.phase).toBe('result');
  }
  await send('host', 'next');
  await start();
  await live.close();
  return { match: live.room.match, expected: model.standings() };
}

test.each([
  ['race', 'solo'],
  ['race', 'spaces'],
  ['together', 'solo'],
  ['together', 'spaces'],
  ['teams', 'solo'],
  ['teams', 'spaces'],
  ['duel', 'duel'],
])(
  `${MATCHES} matches of %s in %s come out as the model says`,
  { timeout: 120_000 },
  async (format, game) => {
    const seen = { timeOuts: 0, wins: 0 };
    const byName = (a, b) => a.name.localeCompare(b.name);
    for (let seed = 0; seed < MATCHES; seed++) {
      const { match, expected } = await simulate(format, game, seed, seen);
      const standings = standingsOf(match).sort(byName);
      expect([match.phase, standings], `seed ${seed}`).toMatchObject(['finished', expected]);

      const { data } = Papa.parse(resultsCsv(match.played, standings), {
        header: true,
        skipEmptyLines: true,
      });
      for (const row of data) {
        const { rank, won, misses, score } = expected.find(({ name }) => name === row.Name);
        const columns = ['Place', 'Rounds won', 'Total misses', 'Total score'];
        expect(columns.map((column) => row[column]).join()).toBe([rank, won, misses, score].join());
      }
      seen.wins += expected.reduce((sum, { won }) => sum + won, 0);
    }
    expect(Math.min(seen.timeOuts, seen.wins)).toBeGreaterThan(MATCHES / 5);
  },
);
