// Finds a Chrome or Chromium, or installs one. The tests and the benchmark share it.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { installSystemPackage } from './system-package.js';

const NAMES = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser'];

const candidates = () => [
  process.env.CHROME_PATH,
  ...NAMES.flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
  ),
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  chromium.executablePath(),
];

export const launch = (executablePath) =>
  chromium.launch({
    executablePath,
    // school.test is this machine without the trust that browsers give to localhost.
    args: [
      '--no-proxy-server',
      '--host-resolver-rules=MAP school.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });

/** One that is there may still lack a library, so each is started. */
async function firstThatStarts() {
  for (const path of candidates().filter((each) => each && existsSync(each))) {
    const browser = await launch(path).catch(() => undefined);
    await browser?.close();
    if (browser) return path;
  }
  return undefined;
}

const run = (command, args, timeout) =>
  spawnSync(command, args, { stdio: ['ignore', 2, 2], timeout });

function installFromPlaywright() {
  const cli = join(import.meta.dirname, '..', '..', 'node_modules', 'playwright-core', 'cli.js');
  run(process.execPath, [cli, 'install', 'chromium', '--no-shell'], 300_000);
}

/** Undefined if none can be had. */
export async function findChromium() {
  for (const install of [() => {}, installFromPlaywright, () => installSystemPackage('chromium')]) {
    install();
    const path = await firstThatStarts();
    if (path) return path;
  }
  return undefined;
}
