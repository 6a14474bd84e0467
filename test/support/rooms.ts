import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Database from 'libsql';
import { io } from 'socket.io-client';
import { expect, inject, onTestFinished } from 'vitest';
import { RoomClient } from '../../src/rooms/client.js';
import { COMMAND, environment, newFolder } from './command.js';
import { freePort, startRedis } from './redis.js';
import { serve } from './serve.js';

export const STORES = inject('hasRedis') ? ['sqlite', 'redis'] : ['sqlite'];

export const newToken = () => randomBytes(16).toString('hex');

export const RULES = {
  mode: 'race',
  game: 'solo',
  lang: 'en',
  strictAccents: false,
  spacesAllowed: 3,
  theme: 'snowman',
  rounds: 2,
  hints: false,
};

/** A store, and the means to run servers on it and to take it down. */
export async function deploy(store) {
  const env = environment();
  const [folder, redisPort] = [newFolder(), await freePort()];
  let redis = store === 'redis' ? await startRedis(folder, redisPort) : undefined;
  onTestFinished(() => redis?.stop());

  async function start(port = '0', flags = []) {
    const server = await serve(
      COMMAND,
      ['--port', port, ...flags, ...(redis ? ['--redis', redis.url] : [])],
      env,
    );
    onTestFinished(() => server.stop('SIGKILL'));
    return {
      ...server,
      async restart(afterMs = 0) {
        await server.stop('SIGKILL');
        await setTimeout(afterMs);
        return start(new URL(server.url).port, flags);
      },
    };
  }

  /** Returns the way to bring it back. */
  async function takeDown() {
    if (redis) {
      await redis.stop();
      return async () => {
        redis = await startRedis(folder, redisPort);
      };
    }
    const rival = new Database(join(env.HANGMAN_HOME, 'rooms.sqlite'));
    rival.exec('BEGIN EXCLUSIVE');
    return async () => rival.exec('COMMIT');
  }
  return { start, takeDown, folder: env.HANGMAN_HOME, redis: () => redis };
}

/** A bare socket that records all that it is sent. */
export function connect(url, token = newToken(), extraHeaders = {}) {
  const socket = io(url, {
    transports: ['websocket'],
    auth: { protocol: 1 },
    forceNew: true,
    reconnection: false,
    extraHeaders,
  });
  onTestFinished(() => socket.close());
  const client = {
    socket,
    token,
    traffic: [],
    async ask(event, message) {
      const reply = await socket.timeout(15_000).emitWithAck(event, message);
      note(reply.seat ? 'seat' : 'reply', reply.seat ?? reply);
      return reply;
    },
    enter: (code, name) => client.ask('enter', { code, token, name }),
    send: (command, id = newToken()) =>
      client.ask('send', { id, command: { round: client.seat?.round, ...command } }),
    guess: (text, id) => client.send({ kind: 'guess', text, spaces: [] }, id),
  };
  function note(event, message) {
    client.traffic.push(message);
    if (!(client[event]?.version > message?.version)) client[event] = message;
  }
  socket.onAny(note);
  return client;
}

/** The game's own client, once it has a seat. */
export async function seated(base, code, name) {
  const client = new RoomClient({ base, code, token: newToken(), name, newId: newToken });
  onTestFinished(() => client.close());
  await expect.poll(() => client.table, { timeout: 30_000 }).not.toBeNull();
  return client;
}

export async function openRoom(url, words, rules = {}, names = []) {
  const host = connect(url);
  const { code } = await host.ask('create', {
    token: host.token,
    rules: { ...RULES, ...rules },
    entries: words.map((text) => ({ text })),
  });
  await host.enter(code);
  const players = names.map(() => connect(url));
  for (const [index, player] of players.entries()) await player.enter(code, names[index]);
  return { code, host, players };
}
