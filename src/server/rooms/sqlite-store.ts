import { RateLimiterMemory } from 'rate-limiter-flexible';
import { CODE_LENGTHS, KEEP_DAYS } from '../../rooms/codes.js';
import { isCorruption, openFile } from './sqlite-file.js';
import { BEAT_MS, DAY_MS, lineFrom, OUTAGE_MS, type Store } from './store.js';

const SWEEP_MS = 60_000;
const GATHER_MS = 3;
/** Noting every use would double the pages that a guess writes. */
const USE_PRECISION_MS = 2000;

const IS_HOMEWORK = `(length(code) = ${CODE_LENGTHS.homework})`;
const COUNT = `SELECT count(*) AS count FROM rooms WHERE ${IS_HOMEWORK} = ?`;

const APPEND = `INSERT INTO lines SELECT ?1, ?2, ?3, ?4
  WHERE coalesce((SELECT max(place) + 1 FROM lines WHERE code = ?1), 0) = ?2`;

// As bytes, because libsql aborts the process on text that is not UTF-8.
const READ = `SELECT CAST(line AS BLOB) AS bytes FROM lines
  WHERE code = ? AND place >= ? ORDER BY place LIMIT ?`;

const BEAT = `INSERT INTO clock VALUES (0, ?1, 0) ON CONFLICT (id) DO UPDATE SET
  down_ms = down_ms + iif(?1 - beat_at > ${OUTAGE_MS}, ?1 - beat_at - ${BEAT_MS}, 0),
  beat_at = max(beat_at, ?1)`;

// With a write-ahead log, NORMAL survives any kill of the process, and spares a disk flush for each guess.
// Each guess writes a whole page to that log, so a new file has small ones.
const SCHEMA = `
  PRAGMA busy_timeout = 200;
  PRAGMA page_size = 1024;
  PRAGMA journal_mode = WAL;
  PRAGMA wal_autocheckpoint = 4000;
  PRAGMA synchronous = NORMAL;
  PRAGMA secure_delete = ON;
  CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, used_at INTEGER NOT NULL);
  CREATE TABLE IF NOT EXISTS lines (
    code TEXT NOT NULL, place INTEGER NOT NULL, at INTEGER NOT NULL, line TEXT NOT NULL,
    PRIMARY KEY (code, place)
  ) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS clock (
    id INTEGER PRIMARY KEY, beat_at INTEGER NOT NULL, down_ms INTEGER NOT NULL
  );
  CREATE TRIGGER IF NOT EXISTS used AFTER INSERT ON lines BEGIN
    INSERT INTO rooms VALUES (new.code, new.at)
      ON CONFLICT (code) DO UPDATE SET used_at = new.at WHERE new.at > used_at + ${USE_PRECISION_MS};
  END;
  CREATE TRIGGER IF NOT EXISTS forgotten AFTER DELETE ON rooms BEGIN
    DELETE FROM lines WHERE code = old.code;
  END;
`;

export function openSqlite(path: string, dayMs = DAY_MS): Store {
  const { database, rows, write, isCorrupt } = openFile(path, SCHEMA);

  function forget(condition: string, ...values: unknown[]): void {
    const forgotten = write((run) => run(`DELETE FROM rooms WHERE ${condition}`, ...values));
    // Names must not linger in the log either.
    if (forgotten > 0) database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  }

  function sweep(): void {
    const keptSince = (days: number): number => Date.now() - days * dayMs - USE_PRECISION_MS;
    try {
      forget(
        `used_at < iif(${IS_HOMEWORK}, ?, ?)`,
        keptSince(KEEP_DAYS.homework),
        keptSince(KEEP_DAYS.room),
      );
    } catch {
      // The next sweep tries again.
    }
  }
  sweep();
  const sweeper = setInterval(sweep, Math.min(SWEEP_MS, dayMs)).unref();

  // The lines that arrive together share a transaction, which is most of the cost of each.
  let waiting: {
    values: unknown[];
    resolve(added: boolean): void;
    reject(error: unknown): void;
  }[] = [];
  let lastBatchSize = 0;
  /** While several rooms are busy, it waits a moment for more. */
  function commitSoon(): void {
    if (lastBatchSize > 2) setTimeout(commit, GATHER_MS);
    else setImmediate(commit);
  }
  function commit(): void {
    const batch = waiting;
    [waiting, lastBatchSize] = [[], batch.length];
    try {
      const added = write((run) => batch.map(({ values }) => run(APPEND, ...values) > 0));
      for (const [index, { resolve }] of batch.entries()) resolve(added[index] === true);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }

  return {
    isShared: false,
    dayMs,
    get isCorrupt() {
      return isCorrupt();
    },
    append: (code, length, line) =>
      new Promise((resolve, reject) => {
        if (waiting.push({ values: [code, length, Date.now(), line], resolve, reject }) === 1)
          commitSoon();
      }),
    async read(code, from, count) {
      try {
        return rows<{ bytes: ArrayBuffer }>(READ, code, from, count).map(({ bytes }) =>
          lineFrom(Buffer.from(bytes)),
        );
      } catch (error) {
        if (isCorruption(error)) return [''];
        throw error;
      }
    },
    count: async (kind) =>
      rows<{ count: number }>(COUNT, Number(kind === 'homework'))[0]?.count ?? 0,
    async touch(code) {
      write((run) => run('UPDATE rooms SET used_at = ? WHERE code = ?', Date.now(), code));
    },
    remove: async (code) => forget('code = ?', code),
    async beat(now) {
      write((run) => run(BEAT, now));
      return rows<{ down_ms: number }>('SELECT down_ms FROM clock')[0]?.down_ms ?? 0;
    },
    limiter: (_name, rate) => new RateLimiterMemory(rate),
    watch: async () => () => {},
    async close() {
      clearInterval(sweeper);
      database.close();
    },
  };
}
