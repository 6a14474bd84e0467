import { createHmac, randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataFolder } from './data-folder.js';

/**
 * The same token for the same room and `--name`, so that joining again returns to the seat. They
 * all come from one private key, so no list of rooms or names is kept.
 */
export async function seatToken(room: string, name = ''): Promise<string> {
  const folder = await dataFolder();
  const path = join(folder, 'seat-key-v1');
  let key = randomBytes(32).toString('hex');
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(path, key, { flag: 'wx', mode: 0o600 });
  } catch {
    try {
      key = readFileSync(path, 'utf8') || key;
    } catch {
      // With nowhere to keep it, the seat lasts as long as this run.
    }
  }
  return createHmac('sha256', key).update(`${room}\n${name}`).digest('hex').slice(0, 32);
}
