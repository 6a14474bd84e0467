// Installs and builds when something has changed, so that each npm script works on a fresh clone.
// It leaves standard input and output alone, because a piped game is about to use them.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { fingerprint, whenChanged } from './fingerprint.js';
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

const run = (message, command) => () => {
  console.error(message);
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
};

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
  run('Installing…', install),
);
whenChanged(
  'dist/.built',
  fingerprint(sources),
  run('Building…', `"${process.execPath}" scripts/build.js`),
);
if (wasLinked) carryDependencies();
