// Runs nginx with the configuration that docs/hosting.md gives, on ports of the test's own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { freePort } from './redis.js';
import { findProgram } from './system-package.js';

// Debian puts it where only root's PATH looks.
const NGINX = '/usr/sbin/nginx';

export const findNginx = () => findProgram(NGINX, 'nginx', '-v');

/** `edit` may change the configuration first. */
export async function startNginx(folder, servers, edit = (text) => text) {
  const port = await freePort();
  const [, documented] = /```nginx\n(.+?)```/s.exec(readFileSync('docs/hosting.md', 'utf8'));
  const site = edit(documented)
    .replace('listen 80', `listen 127.0.0.1:${port}`)
    .replace(/127\.0\.0\.1:808(\d)/g, (_, index) => new URL(servers[index].url).host);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${join(folder, kind)};`)
    .join('');
  const file = join(folder, 'nginx.conf');
  const top = `daemon off; master_process off; pid ${join(folder, 'pid')}; events {}`;
  writeFileSync(file, `${top} http { access_log off; ${paths} ${site} }`);
  const child = spawn(NGINX, ['-c', file, '-e', join(folder, 'errors')], { stdio: 'ignore' });
  const closed = once(child, 'close');
  const url = `http://127.0.0.1:${port}/hangman/`;
  while (!(await fetch(url).catch(() => false))) {
    if (child.exitCode !== null) throw new Error(readFileSync(join(folder, 'errors'), 'utf8'));
    await setTimeout(50);
  }
  return { url, stop: () => child.kill('SIGKILL') && closed };
}
