import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

/**
 * To install from git, npm runs `npm install` in a temporary clone. In a global install that inner
 * run inherits `--global`, and links the package's folder to the clone, which npm then deletes.
 * Putting a real folder back lets the outer install unpack into it.
 */
export function undoLinkToTemporaryClone() {
  const { _PACOTE_NO_PREPARE_: inClone, npm_config_global_prefix: prefix } = process.env;
  if (!inClone || !prefix) return;
  const folder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'hangman');
  if (!existsSync(folder) || realpathSync(folder) !== realpathSync('.')) return;
  unlinkSync(folder);
  mkdirSync(folder);
}
