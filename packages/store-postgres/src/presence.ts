import { randomInt } from 'node:crypto';
import pg from 'pg';
import type { Connection } from './connection.js';

const HEARTBEAT_MS = 5000;
/** A host that vanishes closes no connection. Postgres ends this one, and so drops its lock, after this much silence. */
const SILENCE_MS = 20_000;
const RECONNECT_MS = 100;

type Client = pg.Client & { ref(): void; unref(): void };

/** An id for a store, in the form that the schema's `is_open` reads. The time is the server's own. */
export async function newOwner(db: Connection): Promise<string> {
  const sql = 'SELECT ((extract(epoch FROM now()) * 1000)::bigint << 22 | $1::bigint)::text AS owner';
  const [{ owner }] = (await db.query(sql, [randomInt(2 ** 22)])) as [{ owner: string }];
  return owner;
}

/** A store's one connection outside the pool. Its advisory lock shows others that the store is open, and it listens. */
export class Presence {
  private client: Client | undefined;
  private timer: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(
    private readonly db: Connection,
    private readonly owner: string,
    private readonly hear: (payload: string) => void,
  ) {}

  async connect(): Promise<void> {
    const client = new pg.Client(this.db.pool.options) as Client;
    client.on('error', () => this.lose(client));
    client.on('notification', ({ payload = '' }) => this.hear(payload));
    try {
      await client.connect();
      await client.query(`SET idle_session_timeout = ${SILENCE_MS}; SET tcp_user_timeout = ${SILENCE_MS};
        SELECT pg_advisory_lock(${this.owner}); LISTEN "${this.db.schema}"`);
    } catch (error) {
      void client.end();
      throw error;
    }
    if (this.closed) return client.end();
    // An open store with nothing to do does not keep its process alive.
    client.unref();
    this.client = client;
    const beat = { text: 'SELECT 1', query_timeout: SILENCE_MS / 2 };
    this.timer = setInterval(() => client.query(beat).catch(() => this.lose(client)), HEARTBEAT_MS).unref();
  }

  async close(): Promise<void> {
    this.closed = true;
    clearInterval(this.timer);
    const { client } = this;
    this.client = undefined;
    client?.ref();
    await client?.end();
  }

  private lose(client: Client): void {
    if (this.client !== client) return;
    this.client = undefined;
    clearInterval(this.timer);
    void client.end();
    const reconnect = () => {
      if (!this.closed) this.connect().catch(() => setTimeout(reconnect, RECONNECT_MS).unref());
    };
    reconnect();
  }
}
