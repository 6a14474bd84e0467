import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { inject, onTestFinished } from 'vitest';
import { newFolder } from './command.js';
import { startNginx } from './nginx.js';
import { deploy, STORES } from './rooms.js';

export const HAS_PROXIES = inject('hasNginx') && STORES.includes('redis');

/** A school's proxy, which passes plain requests on and does `onUpgrade` to a WebSocket. */
export async function schoolProxy(target, onUpgrade) {
  const proxy = createServer((from, to) => {
    const { method, headers } = from;
    const onward = request(new URL(from.url, target), { method, headers }, (answer) =>
      answer.pipe(to.writeHead(answer.statusCode, answer.headers)),
    );
    from.pipe(onward).on('error', () => to.destroy());
  });
  proxy.on('upgrade', (_request, socket) => onUpgrade(socket.on('error', () => {})));
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  return `http://127.0.0.1:${proxy.address().port}/hangman/`;
}

export const refuse = (socket) => socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');

/** Two processes on Redis, behind nginx. */
export async function behindNginx() {
  const { start } = await deploy('redis');
  const flags = ['--behind-proxy', '--metrics'];
  const servers = [await start('0', flags), await start('0', flags)];
  const { url, stop } = await startNginx(newFolder(), servers);
  onTestFinished(stop);
  return { servers, url };
}
