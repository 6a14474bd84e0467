// Installs and builds when something has changed, so that each npm script works on a fresh clone.
// It leaves standard input and output alone, because a piped game is about to use them.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { carryDependencies, undoLinkToTemporaryClone } from './global-link.js';

process.chdir(join(import.meta.dirname, '..'));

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

function whenChanged(stamp, inputs, message, command) {
  const current = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
  console.error(message);
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, current);
}

// `npm install --global` and `npm pack --dry-run` pass their settings down to this install.
const HERE = '--global=false --location=project --prefix=. --dry-run=false';
const install = `npm ci ${HERE} --include=dev --ignore-scripts --loglevel=error`;
const sources = [
  'src',
  'packs',
  'locales',
  'dictionary',
  'scripts',
  'package.json',
  'package-lock.json',
];

const wasLinked = undoLinkToTemporaryClone();
whenChanged('node_modules/.installed', ['package-lock.json'], 'Installing…', install);
whenChanged('dist/.built', sources, 'Building…', `"${process.execPath}" scripts/build.js`);
if (wasLinked) carryDependencies();
