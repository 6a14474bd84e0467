import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'libsql';
import { KEEP_MS, type Store } from './store.js';

const SWEEP_MS = 60_000;
/** Noting every use would double the pages that a guess writes. */
const USE_PRECISION_MS = 2000;

const APPEND = `INSERT INTO lines SELECT ?1, ?2, ?3, ?4
  WHERE coalesce((SELECT max(place) + 1 FROM lines WHERE code = ?1), 0) = ?2`;

// With a write-ahead log, NORMAL survives any kill of the process, and spares a disk flush for each guess.
const SCHEMA = `
  PRAGMA busy_timeout = 200;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL;
  PRAGMA secure_delete = ON;
  CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, used_at INTEGER NOT NULL);
  CREATE TABLE IF NOT EXISTS lines (
    code TEXT NOT NULL, place INTEGER NOT NULL, at INTEGER NOT NULL, line TEXT NOT NULL,
    PRIMARY KEY (code, place)
  ) WITHOUT ROWID;
  CREATE TRIGGER IF NOT EXISTS used AFTER INSERT ON lines BEGIN
    INSERT INTO rooms VALUES (new.code, new.at)
      ON CONFLICT (code) DO UPDATE SET used_at = new.at WHERE new.at > used_at + ${USE_PRECISION_MS};
  END;
  CREATE TRIGGER IF NOT EXISTS forgotten AFTER DELETE ON rooms BEGIN
    DELETE FROM lines WHERE code = old.code;
  END;
`;

export function openSqlite(path: string, keepMs = KEEP_MS): Store {
  mkdirSync(dirname(path), { recursive: true });
  const database = new Database(path);
  database.exec(SCHEMA);
  // A statement that has failed is not used again, because libsql leaves it part of the way through.
  const statements = new Map<string, Database.Statement>();
  function use<Value>(sql: string, run: (statement: Database.Statement) => Value): Value {
    const statement = statements.get(sql) ?? database.prepare(sql);
    statements.delete(sql);
    const value = run(statement);
    statements.set(sql, statement);
    return value;
  }

  function sweep(): void {
    try {
      const { changes } = use('DELETE FROM rooms WHERE used_at < ?', (old) =>
        old.run([Date.now() - keepMs - USE_PRECISION_MS]),
      );
      // Names must not linger in the log either.
      if (changes > 0) database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // The next sweep tries again.
    }
  }
  sweep();
  const sweeper = setInterval(sweep, Math.min(SWEEP_MS, keepMs)).unref();

  // The lines that arrive together share a transaction, which is most of the cost of each.
  let waiting: {
    values: unknown[];
    resolve(added: boolean): void;
    reject(error: unknown): void;
  }[] = [];
  function commit(): void {
    const batch = waiting;
    waiting = [];
    const add = ({ values }: (typeof batch)[number]): boolean =>
      use(APPEND, (line) => line.run(values)).changes > 0;
    try {
      const added =
        batch.length === 1
          ? batch.map(add)
          : database.transaction(() => batch.map(add)).immediate();
      for (const [index, { resolve }] of batch.entries()) resolve(added[index] === true);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }

  return {
    isShared: false,
    keepMs,
    append: (code, length, line) =>
      new Promise((resolve, reject) => {
        if (waiting.push({ values: [code, length, Date.now(), line], resolve, reject }) === 1)
          setImmediate(commit);
      }),
    read: async (code, from) =>
      use(
        'SELECT line FROM lines WHERE code = ? AND place >= ? ORDER BY place',
        (lines) => lines.all([code, from]) as { line: string }[],
      ).map(({ line }) => line),
    countRooms: async () =>
      use('SELECT count(*) AS count FROM rooms', (rooms) => rooms.all() as { count: number }[])[0]
        ?.count ?? 0,
    watch: async () => () => {},
    async close() {
      clearInterval(sweeper);
      database.close();
    },
  };
}
