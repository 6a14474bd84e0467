import { expect, onTestFinished, test } from 'vitest';
import { networkAddresses } from '../src/server/network.js';
import { COMMAND, environment, hangman } from './support/command.js';
import { serve } from './support/serve.js';

test('serve listens on loopback, serves only the game, and says when the port is taken', async () => {
  const { url, stop } = await serve(COMMAND, [], environment());
  onTestFinished(stop);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const page = await fetch(url);
  expect(await page.text()).toContain("default-src 'none'");
  expect(page.headers.get('content-encoding')).toBe('gzip');
  for (const path of ['missing', '..%2f..%2fpackage.json', '%'])
    expect((await fetch(url + path)).status).toBe(404);

  const { port } = new URL(url);
  expect(hangman(['serve', '--port', port])).toMatchObject({
    status: 1,
    stderr: `hangman: Port ${port} is already in use. Choose another with --port.\n`,
  });
});

test('the classroom address is a real private network before a virtual one', () => {
  const at = (address, internal = false) => [{ address, family: 'IPv4', internal }];
  const interfaces = {
    lo: at('127.0.0.1', true),
    docker0: at('172.17.0.1'),
    eth0: at('169.254.1.1'),
    wlan0: at('192.168.1.7'),
  };
  expect(networkAddresses(interfaces)).toEqual(['192.168.1.7', '172.17.0.1', '169.254.1.1']);
});
