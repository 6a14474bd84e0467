// Tells whether the files that a step is made from have changed since it last ran.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The build writes this, so it is no input. */
const COMPILED_MESSAGES = join('src', 'i18n', 'text');

export function fingerprint(paths) {
  const hash = createHash('sha256');
  const add = (path) => {
    if (path === COMPILED_MESSAGES) return;
    if (!statSync(path).isDirectory()) hash.update(path).update(readFileSync(path));
    else for (const name of readdirSync(path).sort()) add(join(path, name));
  };
  paths.filter(existsSync).forEach(add);
  return hash.digest('hex');
}

export function whenChanged(stamp, current, step) {
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
  step();
  writeFileSync(stamp, current);
}
