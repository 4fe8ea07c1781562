import type { Json } from '@mull/core';
import type { Connection } from './connection.js';

/** A commit that notifies waits for every other that does, so writes are told of afterwards, many at a time. */
const BATCH_MS = 20;
const BROADCAST_KEPT_MS = 10_000;

/** What stores tell each other by NOTIFY: that one of them has written to a run, and the number of a broadcast. */
export class Notices {
  private readonly listeners = new Set<(message: Json) => void>();
  private readonly written = new Set<string>();
  private reading: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly db: Connection,
    private readonly owner: string,
    private readonly changed: (id: string) => void,
  ) {}

  tellWritten(id: string): void {
    if (!this.written.size) setTimeout(() => this.flush(), BATCH_MS).unref();
    this.written.add(`${this.owner} ${id}`);
  }

  /** A payload holds 8,000 bytes at most, so the message itself waits in a table for a few seconds. */
  async broadcast(message: Json): Promise<void> {
    const { db } = this;
    const send = `WITH sent AS (INSERT INTO mull.broadcasts (body) VALUES ($2) RETURNING n)
      SELECT pg_notify($1, 'broadcast ' || n) FROM sent`;
    await db.query(send, [db.schema, JSON.stringify(message)]);
    const sweep = `DELETE FROM mull.broadcasts WHERE at < now() - interval '${BROADCAST_KEPT_MS} ms'`;
    // One that fails leaves its rows to the next.
    setTimeout(() => db.query(sweep).catch(() => {}), BROADCAST_KEPT_MS + 1000).unref();
  }

  listen(listener: (message: Json) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  hear(payload: string): void {
    const [, from, subject = ''] = /^(\S+) (.*)$/s.exec(payload) ?? [];
    if (from === 'broadcast') this.fetch(subject);
    else if (from !== this.owner) this.changed(subject);
  }

  private fetch(number: string): void {
    if (!this.listeners.size) return;
    const listeners = [...this.listeners];
    const deliver = async () => {
      const [row] = await this.db.query<{ body: string }>('SELECT body FROM mull.broadcasts WHERE n = $1', [number]);
      if (row) for (const listener of listeners) if (this.listeners.has(listener)) listener(JSON.parse(row.body));
    };
    // A sender who gets no answer says so.
    this.reading = this.reading.then(deliver).catch(() => {});
  }

  /** Watchers also look for themselves now and then, so a notice that is lost only delays them. */
  private flush(): void {
    const payloads = [...this.written];
    this.written.clear();
    this.db
      .query('SELECT pg_notify($1, each) FROM unnest($2::text[]) each', [this.db.schema, payloads])
      .catch(() => {});
  }
}
