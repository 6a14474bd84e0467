// The server's surroundings going wrong: its process, its files and Redis.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  cpSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createServer, connect as dial } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { createServer as createTlsServer } from 'node:tls';
import Database from 'libsql';
import { createClient } from 'redis';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { COMMAND, environment, newFolder } from '../support/command.js';
import { freePort, startRedis } from '../support/redis.js';
import { connect, deploy, openRoom, STORES, seated } from '../support/rooms.js';
import { serve } from '../support/serve.js';

vi.setConfig({ testTimeout: 180_000 });

const PATIENTLY = { timeout: 30_000, interval: 200 };
const healthOf = async ({ url }) => (await fetch(`${url}healthz`)).json();
const missesOf = ({ table }) => table.state.view.board?.missesLeft;
const miss = (client) => client.command({ kind: 'solve', round: 1, text: 'dog' });

async function playing(server, rules) {
  const { code, host } = await openRoom(server.url, ['cat'], rules);
  const ann = await seated(server.url, code, 'Ann');
  await host.send({ kind: 'next' });
  return { code, host, ann };
}

async function askRedis(url, ...command) {
  const client = await createClient({ url }).connect();
  return client.sendCommand(command).finally(() => client.destroy());
}

describe.each(STORES)('with %s', (store) => {
  test.each(['server', 'store'])('an outage of the %s is on nobody’s clock', async (what) => {
    const deployment = await deploy(store);
    const server = await deployment.start();
    const { ann } = await playing(server, { seconds: 8 });
    const [outage] = await Promise.all([
      what === 'server'
        ? [server.restart(9000)]
        : deployment.takeDown().then((back) => [setTimeout(9000).then(back)]),
      setTimeout(200),
    ]);
    await Promise.all([...outage, ann.command({ kind: 'solve', round: 1, text: 'cat' })]);
    expect(ann.table.state.view.outcome.result).toBe('solved');
  });

  test('a line that is not text spoils one room, which is named', async () => {
    const deployment = await deploy(store);
    const server = await deployment.start();
    const rooms = [
      await openRoom(server.url, ['cat'], {}, ['Ann']),
      await openRoom(server.url, ['dog']),
    ];
    const [{ code }] = rooms;
    await server.stop();
    const line = Buffer.from('{"kind":"arrive","key":"k","name":"A\xff","at":1}', 'latin1');
    if (store === 'redis')
      await askRedis(deployment.redis().url, 'LSET', `hangman:room:${code}`, '1', line);
    else
      new Database(join(deployment.folder, 'rooms.sqlite')).exec(
        `UPDATE lines SET line = CAST(x'${line.toString('hex')}' AS TEXT) WHERE code = '${code}' AND place = 1`,
      );
    const { url, log } = await deployment.start();
    expect(await connect(url).enter(code, 'Bo')).toMatchObject({ fault: 'damaged-room' });
    expect((await connect(url).enter(rooms[1].code, 'Bo')).ok).toBe(true);
    expect(log()).toContain(`"event":"room-damaged","code":"${code}"`);
  });
});

test('a corrupt page shows in the health check, and the server goes on', async () => {
  const deployment = await deploy('sqlite');
  const server = await deployment.start();
  const { code } = await openRoom(server.url, ['marmalade']);
  await server.stop();
  const path = join(deployment.folder, 'rooms.sqlite');
  new Database(path).exec('PRAGMA wal_checkpoint(TRUNCATE)');
  const bytes = readFileSync(path);
  const pageSize = bytes.readUInt16BE(16);
  const page = Math.floor(bytes.indexOf('marmalade') / pageSize) * pageSize;
  writeFileSync(path, bytes.fill(0xff, page, page + 100));

  const again = await deployment.start();
  expect(await healthOf(again)).toEqual({ ok: false, cause: 'store-corrupt' });
  expect((await connect(again.url).enter(code, 'Bo')).fault).toBe('damaged-room');
  expect((await fetch(again.url)).status).toBe(200);
});

test('only their owner can read the rooms’ files, even those from an earlier release', async () => {
  const { start, folder } = await deploy('sqlite');
  const server = await start();
  const files = readdirSync(folder).map((name) => join(folder, name));
  const modes = () => files.map((path) => statSync(path).mode & 0o777);
  expect(modes()).toEqual([0o600, 0o600, 0o600]);
  for (const path of files) chmodSync(path, 0o644);
  await server.restart();
  expect(modes()).toEqual([0o600, 0o600, 0o600]);
});

test('the server goes on when nobody reads its log', async () => {
  const server = await (await deploy('sqlite')).start();
  for (const pipe of [server.child.stderr, server.child.stdout]) pipe.destroy();
  for (const _ of [1, 2, 3]) await openRoom(server.url, ['cat']);
  expect(await healthOf(server)).toEqual({ ok: true });
});

describe.skipIf(!STORES.includes('redis'))('Redis', () => {
  async function started(folder = newFolder(), port = undefined) {
    const redis = await startRedis(folder, port ?? (await freePort()));
    onTestFinished(redis.stop);
    return { ...redis, port: Number(new URL(redis.url).port), folder };
  }
  async function serveOn(url, env = {}) {
    const server = await serve(COMMAND, ['--redis', url], { ...environment(), ...env });
    onTestFinished(() => server.stop('SIGKILL'));
    return server;
  }
  /** Passes each connection on to Redis, until `hang` leaves those so far open and silent. */
  async function relay(listen, port) {
    const pairs = [];
    const server = listen((socket) => {
      const onward = dial(port, '127.0.0.1');
      pairs.push(socket, onward);
      for (const each of [socket, onward]) each.on('error', () => {});
      socket.pipe(onward).pipe(socket);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => server.close() && pairs.map((each) => each.destroy()) && undefined);
    return { port: server.address().port, hang: () => pairs.map((each) => each.unpipe()) };
  }

  test('that comes back from an older snapshot is followed by every process, and players are told', async () => {
    const redis = await started();
    const servers = [await serveOn(redis.url), await serveOn(redis.url)];
    const { ann, code } = await playing(servers[0], { mode: 'together' });
    const bo = await seated(servers[1].url, code, 'Bo');
    await miss(ann);
    const snapshot = newFolder();
    cpSync(redis.folder, snapshot, { recursive: true });
    for (const client of [bo, ann, bo]) await miss(client);
    await redis.stop();
    rmSync(redis.folder, { recursive: true });
    await started(snapshot, redis.port);

    const seen = () => [ann, bo].map((each) => [missesOf(each), each.table.state.refusal?.code]);
    await expect.poll(seen, PATIENTLY).toEqual(Array(2).fill([7, 'rewound']));
    await miss(bo);
    await expect.poll(() => [ann, bo].map(missesOf)).toEqual([6, 6]);
  });

  test('that stops answering without closing is connected to again', async () => {
    const way = await relay(createServer, (await started()).port);
    const server = await serveOn(`redis://127.0.0.1:${way.port}`);
    const { ann } = await playing(server);
    way.hang();
    await miss(ann);
    expect([missesOf(ann), await healthOf(server)]).toEqual([7, { ok: true }]);
  });

  test('is reached over TLS at a host that must be named', async () => {
    const [key, cert] = ['key', 'cert'].map((name) => join(newFolder(), name));
    const subject = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost'];
    execFileSync(
      'openssl',
      ['req', '-x509', '-nodes', '-newkey', 'rsa:2048', ...subject, '-keyout', key, '-out', cert],
      { stdio: 'ignore' },
    );
    const listen = (onSocket) => {
      const server = createTlsServer(onSocket);
      server.addContext('localhost', { key: readFileSync(key), cert: readFileSync(cert) });
      return server;
    };
    const { port } = await relay(listen, (await started()).port);
    const server = await serveOn(`rediss://localhost:${port}`, { NODE_EXTRA_CA_CERTS: cert });
    expect(await healthOf(server)).toEqual({ ok: true });
  });

  test('names a user’s lack of channels, and needs no rights but those documented', async () => {
    const { url } = await started();
    const asUser = url.replace('//', '//game:secret@');
    const [, rights] = /ACL SETUSER \S+ on \S+ (.+)/.exec(readFileSync('docs/hosting.md', 'utf8'));
    await askRedis(url, 'ACL', 'SETUSER', 'game', 'on', '>secret', ...rights.split(' '));
    const { ann } = await playing(await serveOn(asUser));
    expect(await miss(ann)).toBeNull();
    await askRedis(url, 'ACL', 'SETUSER', 'game', 'resetchannels');
    await expect(serveOn(asUser)).rejects.toThrow('This Redis user may not use channels.');
  });
});
