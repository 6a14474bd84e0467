// Serves the browser game from its source, with live reload. Rooms come from the built server.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { createServer } from 'vite';
import { pageConfig } from './build-web.js';

const { values } = parseArgs({
  options: { port: { type: 'string', default: '5173' }, host: { type: 'boolean' } },
});

async function startRooms() {
  const child = spawn(process.execPath, ['dist/cli/hangman.cjs', 'serve', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.on('exit', () => child.kill());
  for await (const line of createInterface(child.stdout)) {
    const address = /http:\/\/[\d.:]+/.exec(line);
    if (address) return address[0];
  }
  throw new Error('The server for rooms did not start.');
}

// Vite needs inline styles for its updates and errors, and a blob: worker to reconnect.
const loosenPolicy = {
  name: 'loosen-policy',
  transformIndexHtml: (html) =>
    html.replace('style-src', "$& 'unsafe-inline'").replace('worker-src', '$& blob:'),
};

const [config, target] = await Promise.all([pageConfig(), startRooms()]);
const server = await createServer({
  ...config,
  logLevel: 'info',
  plugins: [config.plugins, loosenPolicy],
  server: {
    port: Number(values.port),
    host: values.host,
    proxy: { '/site.json': { target }, '/socket.io': { target, ws: true } },
  },
});
await server.listen();
server.printUrls();
