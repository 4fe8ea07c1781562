import { MullError } from '@mull/core';
import pg from 'pg';

const ROUNDS = 4;

const backendOf = async (client: pg.Client): Promise<number> =>
  (await client.query('SELECT pg_backend_pid() AS pid')).rows[0].pid;

/**
 * A store shows that it is alive by a lock on one server connection. A pooler in transaction mode hands that connection
 * to others, so a live run would look dead and could run twice. This finds one out, and leaves no setting behind.
 */
export async function refuseTransactionPooler(pool: pg.Pool): Promise<void> {
  const [one, other] = [new pg.Client(pool.options), new pg.Client(pool.options)];
  for (const client of [one, other]) client.on('error', () => {});
  try {
    await one.connect();
    const own = await backendOf(one);
    // Postgres tells a client its process id as it connects, and a pooler makes one up.
    if (own === (one as { processID?: number }).processID) return;
    await other.connect();
    for (let round = 0; round < ROUNDS; round++) {
      if ((await backendOf(other)) !== own && (await backendOf(one)) === own) continue;
      const fix = "give it the database's direct address, or that of a pooler in session mode";
      throw new MullError('bad_store', `The store cannot work through a pooler in transaction mode: ${fix}.`);
    }
  } finally {
    await Promise.all([one.end(), other.end()]);
  }
}
