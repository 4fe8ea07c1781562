import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { isMullError, MullError } from '@mull/core';
import Sqlite from 'libsql';
import { APPLICATION_ID, MIGRATIONS } from './schema.js';

export type Value = string | number | null;

const BUSY_MS = 10_000;
const isBusy = (error: unknown) => /^SQLITE_BUSY/.test(`${(error as { code?: string }).code}`);

/** A connection to a store of this schema version, with its statements cached. */
export class Database {
  private readonly statements = new Map<string, Sqlite.Statement<Value[][]>>();

  private blocks = false;
  private syncing: boolean | undefined;

  private constructor(
    private readonly sqlite: Sqlite.Database,
    private readonly fsync: boolean,
  ) {}

  static open(path: string, fsync: boolean): Database {
    let database: Database | undefined;
    try {
      database = new Database(new Sqlite(path === ':memory:' ? path : createPrivately(resolve(path))), fsync);
      database.setUp(path);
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

  /**
   * Makes `work` one transaction. That is done at once, unless another process has the write lock: then it waits for
   * the lock without blocking, as SQLite's own wait would stop this whole process. A `durable` one is on disk,
   * with all before it, by the time that this returns.
   */
  write<T>(work: () => T, durable = false, deadline = Date.now() + BUSY_MS, pause = 1): T | Promise<T> {
    try {
      const commit = () => this.transaction(work, durable);
      return this.blocks ? commit() : this.impatiently(commit);
    } catch (error) {
      if (!this.blocks && isBusy(error) && Date.now() < deadline) {
        return delay(pause).then(() => this.write(work, durable, deadline, Math.min(pause * 2, 50)));
      }
      // The driver's errors are not true ones, and would be shown without their message.
      const { message, code } = error as Error & { code?: string };
      throw isMullError(error) ? error : Object.assign(new Error(message, { cause: error }), { code });
    }
  }

  /** For the methods that return their value and no promise: the writes in `work` block while the file is locked. */
  blocking<T>(work: () => T | Promise<T>): T {
    this.blocks = true;
    try {
      return work() as T;
    } finally {
      this.blocks = false;
    }
  }

  /** Gives free pages back to the file system. A file from before version 2 must be rewritten once to allow that. */
  shrink(): void {
    const [{ mode }] = this.all('SELECT auto_vacuum AS mode FROM pragma_auto_vacuum') as [{ mode: number }];
    const vacuum = mode ? 'PRAGMA incremental_vacuum' : 'PRAGMA auto_vacuum = INCREMENTAL; VACUUM';
    try {
      this.impatiently(() => this.sqlite.exec(`${vacuum}; PRAGMA wal_checkpoint(TRUNCATE)`));
    } catch (error) {
      // The pages are free for new runs all the same.
      if (!isBusy(error)) throw error;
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

  /** Takes the lock up front, as SQLite does not wait for one that it needs midway. */
  private transaction<T>(work: () => T, durable = false): T {
    this.checkOpen();
    this.syncs(durable || this.fsync);
    this.sqlite.exec('BEGIN IMMEDIATE');
    try {
      const value = work();
      this.sqlite.exec('COMMIT');
      return value;
    } catch (error) {
      if (this.sqlite.inTransaction) this.sqlite.exec('ROLLBACK');
      throw error;
    }
  }

  private syncs(full: boolean): void {
    if (full !== this.syncing) this.sqlite.exec(`PRAGMA synchronous = ${full ? 'FULL' : 'NORMAL'}`);
    this.syncing = full;
  }

  private impatiently<T>(work: () => T): T {
    this.checkOpen();
    this.sqlite.exec('PRAGMA busy_timeout = 0');
    try {
      return work();
    } finally {
      this.sqlite.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
    }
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

  private setUp(path: string): void {
    this.sqlite.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
    const found = this.version(path);
    if (!found) this.sqlite.exec('PRAGMA auto_vacuum = INCREMENTAL');
    this.useWal();
    // On macOS, a plain fsync leaves the data in the drive's cache.
    this.sqlite.exec('PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON; PRAGMA secure_delete = FAST');
    if (found === MIGRATIONS.length) return;
    this.transaction(() => {
      // Read again, as another process may have migrated it while this one waited for the lock.
      for (const migration of MIGRATIONS.slice(this.version(path))) this.sqlite.exec(migration);
      this.sqlite.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
    });
  }

  /** 0 for an empty file. Refuses one that is not ours to change. */
  private version(path: string): number {
    const [{ id, version, objects }] = this.all(
      `SELECT application_id AS id, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS objects
       FROM pragma_application_id, pragma_user_version`,
    ) as [{ id: number; version: number; objects: number }];
    if (!objects) return 0;
    if (id !== APPLICATION_ID) throw new Error('it is the database of another program');
    if (version <= MIGRATIONS.length) return version;
    throw new MullError(
      'bad_store',
      `The store at ${path} has schema version ${version}, but this @mull/store-sqlite reads up to ${MIGRATIONS.length}: upgrade it.`,
    );
  }

  /** SQLite ignores the busy timeout when two processes switch a new file to WAL at once. */
  private useWal(): void {
    for (const deadline = Date.now() + BUSY_MS; ; Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5)) {
      try {
        this.sqlite.exec('PRAGMA journal_mode = WAL');
        return;
      } catch (error) {
        if (!isBusy(error) || Date.now() > deadline) throw error;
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
