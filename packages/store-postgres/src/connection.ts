import { createHash } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { MullError } from '@mull/core';
import type pg from 'pg';

/** How long a query waits for a server that is restarting or failing over. */
const OUTAGE_MS = 30_000;

/** A lost or refused connection, a server that is going down or coming up, or a deadlock. */
function mayPass(error: unknown): boolean {
  const { code = '', message = '' } = error as { code?: string; message?: string };
  return (
    /^(08...|57P0[1235]|53300|40P01|40001|E[A-Z_]{4,})$/.test(code) ||
    /Connection terminated|when trying to connect|connection error/.test(message)
  );
}

export const breaksReference = (error: unknown) => (error as { code?: string }).code === '23503';

/** The pool, for one schema. SQL names that schema as `mull`. */
export class Connection {
  closed = false;
  private readonly statements = new Map<string, { name: string; text: string }>();

  constructor(
    readonly pool: pg.Pool,
    readonly schema: string,
  ) {}

  sql(text: string): string {
    return text.replaceAll(/\bmull\./g, `"${this.schema}".`);
  }

  /**
   * Sends one statement, again and again while the server is away. It may have been carried out though its reply was
   * lost, so each must be safe to repeat. One whose best plan depends on its values is not `prepared`.
   */
  async query<Row>(text: string, values: unknown[] = [], prepared = true): Promise<Row[]> {
    // Postgres refuses NUL in text. JSON has it escaped, so this touches only names.
    const clean = values.map((value) => (typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value));
    const statement = prepared ? this.prepare(text) : { text: this.sql(text) };
    for (let pause = 20, deadline = Date.now() + OUTAGE_MS; ; pause = Math.min(pause * 2, 500)) {
      if (this.closed)
        throw new MullError('bad_store', 'The store is closed: close it only after its runs have ended.');
      try {
        return (await this.pool.query({ ...statement, values: clean })).rows;
      } catch (error) {
        if (!mayPass(error) || Date.now() > deadline) throw error;
        await delay(pause);
      }
    }
  }

  private prepare(text: string) {
    let statement = this.statements.get(text);
    if (!statement) {
      const sql = this.sql(text);
      statement = { name: `mull_${createHash('sha256').update(sql).digest('hex').slice(0, 16)}`, text: sql };
      this.statements.set(text, statement);
    }
    return statement;
  }
}
