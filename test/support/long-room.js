// The longest room that the limits allow: a full class, and as many lines as a room may have.
import { createHash } from 'node:crypto';
import Database from 'libsql';

export const LONG_ROOM = { code: 'LNGRMS', hostToken: 'a'.repeat(32), lines: 100_000 };

const SETTINGS = {
  format: 'race',
  game: 'solo',
  lang: 'en',
  misses: 99,
  spacesAllowed: 1,
  rounds: 50,
};
const SECRET = 'The quick brown fox jumps over the lazy dogs '.repeat(5).slice(0, 200);

function* lines() {
  const hostKey = createHash('sha256').update(LONG_ROOM.hostToken).digest('base64url').slice(0, 22);
  yield { format: 2, settings: SETTINGS, cards: [{ text: SECRET }], hostKey };
  const keys = Array.from({ length: 100 }, (_, seat) => `key ${seat}`);
  let [at, round] = [Date.now(), 0];
  const command = (key, given) => ({
    kind: 'command',
    key,
    id: `${at++}`,
    command: { ...given, round },
    at,
  });
  for (const key of keys) yield { kind: 'arrive', key, name: key, at };
  for (;;) {
    yield command(hostKey, { kind: 'next' });
    round++;
    for (const text of 'etaoinshrdlucmfwypvbg')
      for (const key of keys) yield command(key, { kind: 'guess', text });
    yield command(hostKey, { kind: 'skip' });
  }
}

/** Into a database that a server has made. */
export function storeLongRoom(path, code = LONG_ROOM.code) {
  const database = new Database(path, { timeout: 5000 });
  const insert = database.prepare('INSERT INTO lines VALUES (?, ?, ?, ?)');
  const source = lines();
  database
    .transaction(() => {
      for (let place = 0; place < LONG_ROOM.lines; place++)
        insert.run([code, place, Date.now(), JSON.stringify(source.next().value)]);
    })
    .immediate();
  database.close();
}
