// Installs and builds when something has changed, so that each npm script works on a fresh clone.
// It leaves standard input and output alone, because a piped game is about to use them.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { carryDependencies, undoLinkToTemporaryClone } from './global-link.js';

// Not import.meta.dirname, which the versions of Node that are refused below may lack.
process.chdir(fileURLToPath(new URL('..', import.meta.url)));

// This is `engines` in package.json. On other versions npm silently leaves out Vite's binary.
const [major, minor] = process.versions.node.split('.').map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(
    `Hangman needs Node 20.19 or a later 20, or Node 22.12 or newer. This is ${process.versions.node}.`,
  );
  process.exit(1);
}

/** The build writes this, so it is no input. */
const COMPILED_MESSAGES = join('src', 'i18n', 'text');

function fingerprint(paths) {
  const hash = createHash('sha256');
  const add = (path) => {
    if (path === COMPILED_MESSAGES) return;
    if (!statSync(path).isDirectory()) hash.update(path).update(readFileSync(path));
    else for (const name of readdirSync(path).sort()) add(join(path, name));
  };
  paths.filter(existsSync).forEach(add);
  return hash.digest('hex');
}

function whenChanged(stamp, current, message, command) {
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
  console.error(message);
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, current);
}

// `npm install --global` and `npm pack --dry-run` pass their settings down to this install.
const HERE = '--global=false --location=project --prefix=. --dry-run=false';
const install = `npm ci ${HERE} --include=dev --include=optional --ignore-scripts --prefer-offline --loglevel=error`;
// npm chooses optional packages by all three.
const system = [process.versions.node, process.platform, process.arch].join();
const sources = [
  'src',
  'packs',
  'daily',
  'locales',
  'dictionary',
  'scripts',
  'package.json',
  'package-lock.json',
];

const wasLinked = undoLinkToTemporaryClone();
whenChanged(
  'node_modules/.installed',
  system + fingerprint(['package-lock.json']),
  'Installing…',
  install,
);
whenChanged(
  'dist/.built',
  fingerprint(sources),
  'Building…',
  `"${process.execPath}" scripts/build.js`,
);
if (wasLinked) carryDependencies();
