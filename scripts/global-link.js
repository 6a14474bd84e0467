// To install from git, npm runs `npm install` in a temporary clone. Before npm 12, that inner run
// inherits `--global`. It throws away the package's folder, with the dependencies that the outer
// run is putting there, and links the folder to the clone, which npm then deletes.
import { cpSync, existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

/** Puts back a real folder for the outer run to unpack into. Returns whether it had to. */
export function undoLinkToTemporaryClone() {
  const { _PACOTE_NO_PREPARE_: inClone, npm_config_global_prefix: prefix } = process.env;
  if (!inClone || !prefix) return false;
  const folder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'hangman');
  if (!existsSync(folder) || realpathSync(folder) !== realpathSync('.')) return false;
  unlinkSync(folder);
  mkdirSync(folder);
  return true;
}

/** Replaces the lost dependencies with copies in dist/. This build is for this machine only. */
export function carryDependencies() {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  for (const [path, { dev }] of Object.entries(packages)) {
    // The lock file lists the package itself too, and the binaries of other systems.
    if (path && !dev && existsSync(path)) cpSync(path, join('dist', path), { recursive: true });
  }
}
