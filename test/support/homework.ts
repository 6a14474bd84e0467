import { expect, onTestFinished } from 'vitest';
import { RoomClient } from '../../src/rooms/client.js';
import { createRoom } from '../../src/rooms/socket.js';
import { newToken } from './rooms.js';

export const ANN = { name: 'Ann', code: '111111111' };
export const BOB = { name: 'Bob', code: '222222222' };

export async function setHomework(base, words, pupils = [ANN, BOB], settings = {}) {
  const token = newToken();
  const reply = await createRoom(base, {
    token,
    settings: {
      game: 'solo',
      lang: 'en',
      misses: 2,
      spacesAllowed: 3,
      title: 'Week 1',
      ...settings,
    },
    cards: words.map((text) => ({ text })),
    due: '2027-01-15',
    pupils,
  });
  return { ...reply, token };
}

/** The game's own client, once it has been let in or turned away, with all that it was sent. */
export async function entered(base, code, token, name) {
  const traffic = [];
  const clean = (message) => traffic.push(message) && message;
  const client = new RoomClient({ base, code, token, name, newId: newToken, clean });
  onTestFinished(() => client.close());
  await expect
    .poll(() => client.table ?? client.connection.fault, { timeout: 30_000 })
    .not.toBeNull();
  return Object.assign(client, { traffic });
}
