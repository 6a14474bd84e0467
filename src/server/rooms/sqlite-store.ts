import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'libsql';
import { KEEP_MS, type Store } from './store.js';

const SWEEP_MS = 60_000;

// With a write-ahead log, NORMAL survives any kill of the process, and spares a disk flush for each guess.
const SCHEMA = `
  PRAGMA busy_timeout = 200;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL;
  PRAGMA secure_delete = ON;
  CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, length INTEGER NOT NULL, used_at INTEGER NOT NULL);
  CREATE TABLE IF NOT EXISTS lines (
    code TEXT NOT NULL, place INTEGER NOT NULL, at INTEGER NOT NULL, line TEXT NOT NULL,
    PRIMARY KEY (code, place)
  ) WITHOUT ROWID;
  CREATE TRIGGER IF NOT EXISTS used AFTER INSERT ON lines BEGIN
    INSERT INTO rooms VALUES (new.code, new.place + 1, new.at)
      ON CONFLICT (code) DO UPDATE SET length = new.place + 1, used_at = new.at;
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
        old.run([Date.now() - keepMs]),
      );
      // Names must not linger in the log either.
      if (changes > 0) database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // The next sweep tries again.
    }
  }
  sweep();
  const sweeper = setInterval(sweep, Math.min(SWEEP_MS, keepMs)).unref();

  return {
    append: async (code, length, line) =>
      use(
        'INSERT INTO lines SELECT ?1, ?2, ?3, ?4 WHERE coalesce((SELECT length FROM rooms WHERE code = ?1), 0) = ?2',
        (add) => add.run([code, length, Date.now(), line]),
      ).changes > 0,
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
