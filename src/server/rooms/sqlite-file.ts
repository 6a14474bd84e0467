/** A SQLite file, used with the care that libsql needs. */
import { chmodSync, closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'libsql';
import { log } from '../log.js';

/** It holds children's names. SQLite gives its two side files the database's own permissions. */
function keepPrivate(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  closeSync(openSync(path, 'a', 0o600));
  try {
    for (const file of [path, `${path}-wal`, `${path}-shm`].filter(existsSync))
      chmodSync(file, 0o600);
  } catch {
    // Some disks have no permissions, and its rooms must still open.
    log('error', 'store-not-private');
  }
}

export const isCorruption = (error: unknown): boolean =>
  error instanceof Error && /malformed|not a database/.test(error.message);

export function openFile(path: string, schema: string) {
  keepPrivate(path);
  const database = new Database(path);
  database.exec(schema);
  const statements = new Map<string, Database.Statement>();
  let isCorrupt = false;

  function use<Value>(sql: string, run: (statement: Database.Statement) => Value): Value {
    try {
      const statement = statements.get(sql) ?? database.prepare(sql);
      statements.set(sql, statement);
      return run(statement);
    } catch (error) {
      // libsql leaves a statement that has failed part of the way through.
      statements.delete(sql);
      isCorrupt ||= isCorruption(error);
      throw error;
    }
  }

  const rows = <Row>(sql: string, ...values: unknown[]): Row[] =>
    use(sql, (statement) => statement.all(values) as Row[]);
  const run = (sql: string, ...values: unknown[]): number =>
    use(sql, (statement) => statement.run(values)).changes;

  try {
    isCorrupt = rows<{ quick_check: string }>('PRAGMA quick_check(1)')[0]?.quick_check !== 'ok';
  } catch {
    isCorrupt = true;
  }

  return {
    database,
    rows,
    isCorrupt: () => isCorrupt,
    /**
     * Every write is in a transaction. A lone statement that finds the file busy stays open, and then
     * later ones seem to succeed but are never committed.
     */
    write: <Value>(work: (change: typeof run) => Value): Value =>
      database.transaction(() => work(run)).immediate(),
  };
}
