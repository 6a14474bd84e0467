// Classes of simulated players, each racing on loopback.
import { randomBytes } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import WebSocket from 'ws';
import { percentile } from '../support.js';

const PLAYERS_IN_A_ROOM = 30;
const PHRASE = 'The quick brown fox jumps over a lazy dog';
export const SETTINGS = {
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

export const token = () => randomBytes(16).toString('hex');

/** Speaks just enough Socket.IO, and parses only on request, so that the load leaves a core to the server. */
export async function connect(url, address) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}socket.io/?EIO=4&transport=websocket`, {
    headers: address ? { 'x-forwarded-for': address } : {},
  });
  const waiting = new Map();
  let asked = 0;
  const client = {
    socket,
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
        waiting.get(Number(id))?.(data);
        waiting.delete(Number(id));
      } else if (head.startsWith('42["overview"')) client.overview = data;
      else if (head === '2') socket.send('3');
      else if (head.startsWith('0')) socket.send('40{"protocol":2}');
      else if (head.startsWith('40')) resolve();
    });
  });
  return client;
}

export const parse = (data) => JSON.parse(String(data).replace(/^\d+/, '')).at(-1);

async function fillRoom(url, address, bareCode) {
  const [host, hostToken] = [await connect(url, address), token()];
  const code =
    bareCode ??
    parse(
      await host.ask('create', { token: hostToken, settings: SETTINGS, cards: [{ text: PHRASE }] }),
    ).code;
  await host.ask('enter', { code, token: hostToken });
  const players = await Promise.all(
    Array.from({ length: PLAYERS_IN_A_ROOM }, () => connect(url, address)),
  );
  await Promise.all(
    players.map((player, number) =>
      player.ask('enter', { code, token: token(), name: `Pupil ${number}` }),
    ),
  );
  return { code, address, host, players, round: 0 };
}

let ids = 0;
export const send = (client, command) => client.ask('send', { id: String(ids++), command });

/** Guesses at a steady rate, timing each from when it was due, so that a stall can't hide. */
export async function load(rooms, perSecond, seconds) {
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
  return { slow: percentile(times, 0.99), median: percentile(times, 0.5), times, last };
}

/** Each class has an address of its own, and one of the servers. */
export async function fill(urls, count, isBare) {
  const rooms = [];
  for (let room = 0; room < count; room++)
    rooms.push(
      await fillRoom(urls[room % urls.length], token(), isBare ? `room${room}` : undefined),
    );
  return rooms;
}

export const leave = (rooms) =>
  rooms.flatMap(({ host, players }) => [host, ...players]).map((client) => client.close());
