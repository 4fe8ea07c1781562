import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isMullError, MullError } from '@mull/core';
import Sqlite from 'libsql';
import { APPLICATION_ID, SCHEMA, SCHEMA_VERSION } from './schema.js';

type Value = string | number | null;

const BUSY_MS = 10_000;

/** A connection to a store of this schema version, with its statements cached. */
export class Database {
  private readonly statements = new Map<string, Sqlite.Statement<Value[][]>>();

  private constructor(private readonly sqlite: Sqlite.Database) {}

  static open(path: string, fsync: boolean): Database {
    let database: Database | undefined;
    try {
      database = new Database(new Sqlite(path === ':memory:' ? path : createPrivately(resolve(path))));
      database.setUp(path, fsync);
      return database;
    } catch (cause) {
      database?.close();
      if (isMullError(cause)) throw cause;
      const message = `Could not open the store at ${path} (${(cause as Error).message}): give the path of a mull store, or of a new file.`;
      throw new MullError('bad_store', message, { cause });
    }
  }

  get open(): boolean {
    return this.sqlite.open;
  }

  /** Returns the number of rows changed. */
  run(sql: string, ...values: Value[]): number {
    return this.prepare(sql).run(values).changes;
  }

  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.prepare(sql).get(values) as Row | undefined;
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.prepare(sql).all(values) as Row[];
  }

  /** For a query whose one column is named `json`. */
  parsed<T>(sql: string, ...values: Value[]): T[] {
    return this.all<{ json: string }>(sql, ...values).map(({ json }) => JSON.parse(json));
  }

  /** A write takes the lock up front, as SQLite does not wait for one that it needs midway. */
  transaction<T>(mode: 'read' | 'write', work: () => T): T {
    this.checkOpen();
    this.sqlite.exec(mode === 'write' ? 'BEGIN IMMEDIATE' : 'BEGIN');
    try {
      const value = work();
      this.sqlite.exec('COMMIT');
      return value;
    } catch (error) {
      if (this.sqlite.inTransaction) this.sqlite.exec('ROLLBACK');
      throw error;
    }
  }

  close(): void {
    if (!this.open) return;
    // The driver keeps the connection until its statements are collected, so SQLite's own last checkpoint may never come.
    try {
      this.sqlite.exec('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // Not a database, or in use: whoever opens it next reads the log.
    }
    this.statements.clear();
    this.sqlite.close();
  }

  private checkOpen(): void {
    if (!this.open) throw new MullError('bad_store', 'The store is closed: close it only after its runs have ended.');
  }

  private prepare(sql: string) {
    this.checkOpen();
    const statement = this.statements.get(sql) ?? this.sqlite.prepare<Value[][]>(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private setUp(path: string, fsync: boolean): void {
    this.sqlite.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
    const empty = this.isEmpty(path);
    this.useWal();
    this.sqlite.exec(`PRAGMA synchronous = ${fsync ? 'FULL' : 'NORMAL'}; PRAGMA foreign_keys = ON`);
    if (empty) this.transaction('write', () => this.isEmpty(path) && this.sqlite.exec(SCHEMA));
  }

  /** Refuses a file that is not ours to change. */
  private isEmpty(path: string): boolean {
    const [{ id, version, objects }] = this.all(
      `SELECT application_id AS id, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS objects
       FROM pragma_application_id, pragma_user_version`,
    ) as [{ id: number; version: number; objects: number }];
    if (!objects) return true;
    if (id !== APPLICATION_ID) throw new Error('it is the database of another program');
    if (version <= SCHEMA_VERSION) return false;
    throw new MullError(
      'bad_store',
      `The store at ${path} has schema version ${version}, but this @mull/store-sqlite reads up to ${SCHEMA_VERSION}: upgrade it.`,
    );
  }

  /** SQLite ignores the busy timeout when two processes switch a new file to WAL at once. */
  private useWal(): void {
    for (const deadline = Date.now() + BUSY_MS; ; Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5)) {
      try {
        this.sqlite.exec('PRAGMA journal_mode = WAL');
        return;
      } catch (error) {
        if ((error as { code?: string }).code !== 'SQLITE_BUSY' || Date.now() > deadline) throw error;
      }
    }
  }
}

/** SQLite gives its side files the mode of this one. */
function createPrivately(path: string): string {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  // Closing a descriptor of a file in use would drop this process's locks on it.
  if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
  return path;
}
