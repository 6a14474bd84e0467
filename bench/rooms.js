// 3,000 players in 100 races on loopback, beside a bare Socket.IO server.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import WebSocket from 'ws';
import { freePort } from '../test/support/redis.js';
import { serve } from '../test/support/serve.js';
import {
  environment,
  installedCommand,
  newFolder,
  percentile,
  report,
  reportRatio,
} from './support.js';

const PLAYERS_IN_A_ROOM = 30;
const LIMIT_MS = 100;
const RATES = [
  2000, 2500, 2750, 3000, 3500, 4000, 6000, 7000, 7500, 8000, 8500, 9000, 10_000, 13_000, 16_000,
  20_000, 25_000,
];
const PHRASE = 'The quick brown fox jumps over a lazy dog';
const SETTINGS = {
  format: 'race',
  game: 'solo',
  lang: 'en',
  misses: 99,
  strictAccents: false,
  spacesAllowed: 1,
  theme: 'snowman',
  rounds: 50,
  hints: false,
};

const token = () => randomBytes(16).toString('hex');

/** Speaks just enough Socket.IO, and parses only on request, so that the load leaves a core to the server. */
async function connect(url) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}socket.io/?EIO=4&transport=websocket`);
  const waiting = new Map();
  let asked = 0;
  const client = {
    close: () => socket.terminate(),
    ask: (event, message) =>
      new Promise((resolve) => {
        waiting.set(++asked, resolve);
        socket.send(`42${asked}${JSON.stringify([event, message])}`);
      }),
  };
  await new Promise((resolve, reject) => {
    socket.on('error', reject).on('message', (data) => {
      const head = data.toString('latin1', 0, 24);
      const [, id] = /^43(\d+)/.exec(head) ?? [];
      if (id) {
        waiting.get(Number(id))(data);
        waiting.delete(Number(id));
      } else if (head.startsWith('42["overview"')) client.overview = data;
      else if (head === '2') socket.send('3');
      else if (head.startsWith('0')) socket.send('40{"protocol":2}');
      else if (head.startsWith('40')) resolve();
    });
  });
  return client;
}

const parse = (data) => JSON.parse(String(data).replace(/^\d+/, '')).at(-1);

async function fillRoom(url, bareCode) {
  const [host, hostToken] = [await connect(url), token()];
  const code =
    bareCode ??
    parse(
      await host.ask('create', { token: hostToken, settings: SETTINGS, cards: [{ text: PHRASE }] }),
    ).code;
  await host.ask('enter', { code, token: hostToken });
  const players = await Promise.all(Array.from({ length: PLAYERS_IN_A_ROOM }, () => connect(url)));
  await Promise.all(
    players.map((player, number) =>
      player.ask('enter', { code, token: token(), name: `Pupil ${number}` }),
    ),
  );
  return { host, players, round: 0 };
}

let ids = 0;
const send = (client, command) => client.ask('send', { id: String(ids++), command });

/** Guesses at a steady rate, timing each from when it was due, so that a stall can't hide. */
async function load(rooms, perSecond, seconds) {
  for (const room of rooms) {
    await send(room.host, { kind: 'skip', round: room.round });
    await send(room.host, { kind: 'next', round: room.round++ });
  }
  await setTimeout(1000);
  const seats = Array.from({ length: PLAYERS_IN_A_ROOM }, (_, seat) =>
    rooms.map((room) => [room, room.players[seat]]),
  ).flat();
  const [times, replies, start] = [[], [], performance.now()];
  let last;
  for (let sent = 0; sent < perSecond * seconds; await setTimeout(1)) {
    for (
      ;
      sent < Math.min(perSecond * seconds, ((performance.now() - start) * perSecond) / 1000);
      sent++
    ) {
      const [{ round }, player] = seats[sent % seats.length];
      const due = start + (sent * 1000) / perSecond;
      // Each is new to its player and leaves the round unfinished, so each must be stored.
      const text = 'etaoinshrdlucmfwypvbgkqjx0123456789'[Math.floor(sent / seats.length) % 35];
      replies.push(
        send(player, { kind: 'guess', round, text, spaces: [] }).then((data) => {
          times.push(
            data.subarray(0, 40).includes('"ok":true') ? performance.now() - due : Infinity,
          );
          last = data;
        }),
      );
    }
  }
  await Promise.all(replies);
  return { slow: percentile(times, 0.99), median: percentile(times, 0.5), last };
}

async function highestRate(rooms) {
  let best = 1000;
  for (const rate of RATES) {
    // A second try, so that one pause of the machine doesn't end the climb.
    if (
      (await load(rooms, rate, 4)).slow > LIMIT_MS &&
      (await load(rooms, rate, 4)).slow > LIMIT_MS
    )
      break;
    best = rate;
  }
  return best;
}

async function fill(url, count, isBare) {
  const rooms = [];
  for (let room = 0; room < count; room++)
    rooms.push(await fillRoom(url, isBare ? `room${room}` : undefined));
  return rooms;
}

const leave = (rooms) =>
  rooms.flatMap(({ host, players }) => [host, ...players]).map((client) => client.close());
const peakMegabytes = (pid) =>
  (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) * 1024) / 1e6;
const cpuMs = (pid) =>
  readFileSync(`/proc/${pid}/stat`, 'utf8')
    .split(' ')
    .slice(13, 15)
    .reduce((sum, ticks) => sum + ticks * 10, 0);

export default async function rooms() {
  const server = await serve(installedCommand(), [], environment());
  const sample = join(newFolder(), 'messages.json');
  let ours;
  try {
    const all = await fill(server.url, 10);
    const cost = async (busy) => {
      const before = cpuMs(server.pid);
      await load(busy, 500, 6);
      return (cpuMs(server.pid) - before) / 3000;
    };
    await cost(all);
    const alone = await cost(all);
    all.push(...(await fill(server.url, 90)));
    reportRatio(
      'CPU for a guess, among 100 rooms and among 10',
      await cost(all.slice(0, 10)),
      alone,
      'ms',
      { atMost: 1.25 },
    );

    const { slow, median, last } = await load(all, 1000, 24);
    report('3,000 players: guess to answer, 99th percentile', slow, ' ms', {
      atMost: LIMIT_MS,
      beside: `median ${median.toFixed(1)} ms`,
    });
    report('3,000 players: peak memory', peakMegabytes(server.pid), ' MB', { atMost: 500 });
    writeFileSync(
      sample,
      JSON.stringify({ update: parse(last).update, overview: parse(all[0].host.overview) }),
    );
    ours = await highestRate(all);
    leave(all);
  } finally {
    await server.stop('SIGKILL');
  }

  const port = await freePort();
  const bare = spawn(process.execPath, [join(import.meta.dirname, 'bare-rooms.js'), sample, port], {
    env: environment(),
  });
  try {
    await once(bare.stdout, 'data');
    const all = await fill(`http://127.0.0.1:${port}/`, 100, true);
    report('The bare server at that load, 99th percentile', (await load(all, 1000, 6)).slow, ' ms');
    reportRatio(
      'The highest rate, against the bare server',
      ours,
      await highestRate(all),
      'guesses a second',
      { atLeast: 0.333 },
    );
    leave(all);
  } finally {
    bare.kill();
  }
}
