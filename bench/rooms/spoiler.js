// One client that misbehaves without a pause, from the class's address, and reconnects when it is dropped.
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { get } from 'node:http';
import { LONG_ROOM } from '../../test/support/long-room.js';
import { connect, SETTINGS, token } from './load.js';

const HAN = '漢'.repeat(200);
const cards = [...Array(199).fill({ text: HAN }), { text: '?' }];
const seat = token();

const LARGEST = readdirSync('dist/web/assets').find((name) => name.startsWith('pdfjs-'));
const download = (url) =>
  new Promise((done) =>
    get(url, { headers: { 'accept-encoding': 'gzip' } }, (body) => body.resume().on('end', done)),
  );

let ids = 0;
const command = (given) => ({ id: String(ids++), command: { round: 1, ...given } });
const burst = (count, ask) => Promise.all(Array.from({ length: count }, ask));

/** Each is sent again as soon as it is answered. */
export const SPOILS = {
  'large lists with one bad word': ({ ask }) =>
    ask('create', { token: token(), settings: SETTINGS, cards }),
  'long answers': ({ ask }) => ask('send', command({ kind: 'solve', text: HAN })),
  'the largest messages': ({ ask }) =>
    ask('send', command({ kind: 'guess', text: 'e', spaces: Array(125_000).fill(0) })),
  'bursts of free guesses': ({ ask }) =>
    burst(95, () => ask('send', command({ kind: 'guess', text: 'e' }))),
  'a flood': ({ ask }) => burst(5000, () => ask('send', 0)),
  'wrong codes': ({ ask }) => ask('enter', { code: 'BBBBBB', token: token() }),
  'new connections': (client) => client.close(),
  'health checks': ({ url }) => download(`${url}healthz`),
  'the largest file': ({ url }) => download(`${url}assets/${LARGEST}`),
  'the longest room': ({ ask }) =>
    ask('enter', { code: LONG_ROOM.code, token: LONG_ROOM.hostToken }),
};

async function spoil(name, url, address, code) {
  for (;;) {
    const client = await connect(url, address);
    const closed = once(client.socket, 'close').catch(() => {});
    await client.ask('enter', { code, token: seat, name: seat.slice(0, 8).replace(/\d/g, 'z') });
    while (client.socket.readyState === client.socket.OPEN)
      await Promise.race([SPOILS[name]({ ...client, url }), closed]);
  }
}

if (process.argv[1] === import.meta.filename) await spoil(...process.argv.slice(2));
