// Finds a redis-server or installs one, and runs it on a free port.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { findProgram } from './system-package.js';

export const findRedis = () => findProgram('redis-server');

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** With the persistence that docs/hosting.md asks for, in `folder`. */
export async function startRedis(folder, port) {
  const settings = [
    '--bind',
    '127.0.0.1',
    '--port',
    port,
    '--dir',
    folder,
    '--save',
    '',
    '--appendonly',
    'yes',
    '--appendfsync',
    'always',
  ];
  const child = spawn('redis-server', settings.map(String));
  await new Promise((resolve, reject) => {
    child.on('close', () => reject(new Error('redis-server did not start.')));
    child.stdout.on('data', (chunk) => chunk.includes('Ready to accept') && resolve());
  });
  const closed = once(child, 'close');
  return {
    url: `redis://127.0.0.1:${port}`,
    pid: child.pid,
    stop: () => child.kill('SIGKILL') && closed,
  };
}
