import { readdirSync } from 'node:fs';
import { findChromium } from './chromium.js';
import { findNginx } from './nginx.js';
import { findRedis } from './redis.js';
import { findProgram } from './system-package.js';

const SHELLS = ['bash', 'zsh', 'fish'];

export default async function setUp(project) {
  const [chromium, hasRedis] = [await findChromium(), findRedis()];
  project.provide('chromium', chromium ?? null);
  project.provide('hasRedis', hasRedis);
  const hasNginx = findNginx();
  project.provide('hasNginx', hasNginx);
  const shells = SHELLS.filter((shell) => findProgram(shell));
  project.provide('shells', shells);

  const webTests = readdirSync('test/web')
    .map((name) => `test/web/${name}`)
    .join(', ');
  const missing = [
    chromium
      ? ''
      : `No Chrome or Chromium could be found or installed, so these did not run: ${webTests}.`,
    hasRedis
      ? ''
      : 'No redis-server could be found or installed, so the Redis half of test/rooms did not run.',
    hasNginx ? '' : 'No nginx could be found or installed, so polling was not tested.',
    ...SHELLS.filter((shell) => !shells.includes(shell)).map(
      (shell) => `No ${shell} could be found or installed, so its completions were not tested.`,
    ),
  ].filter(Boolean);
  return () => {
    for (const message of missing) console.error(message);
    if (missing.length > 0 && process.env.CI) process.exitCode = 1;
  };
}
