import type { Json } from '@mull/core';
import type { Tables } from '@mull/store';
import type { Database } from './database.js';
import { HEARTBEAT_MS, isAlive, newOwner, openOwners } from './owner.js';

/** SQLite cannot tell one process of another's write. */
const POLL_MS = 100;
const BROADCAST_KEPT_MS = 10_000;

/** What the processes on one file tell each other: who is alive, who holds which lock, and broadcasts. */
export function sharedState(
  db: Database,
): Pick<Tables, 'owner' | 'lock' | 'unlock' | 'broadcast' | 'listen' | 'close'> {
  const owner = newOwner();
  const timers = new Set<NodeJS.Timeout>();
  /** A fault on a timer has nobody to be thrown to, and the next write of a run reports one that lasts. */
  function every(ms: number, work: () => unknown) {
    const timer = setInterval(
      () =>
        Promise.resolve()
          .then(work)
          .catch(() => {}),
      ms,
    ).unref();
    timers.add(timer);
    return () => {
      clearInterval(timer);
      timers.delete(timer);
    };
  }

  every(HEARTBEAT_MS, () => {
    const any = `SELECT 1 FROM runs WHERE owner = ?1 UNION ALL SELECT 1 FROM locks WHERE owner = ?1
      UNION ALL SELECT 1 FROM broadcasts LIMIT 1`;
    if (!db.get(any, owner)) return undefined;
    return db.write(() => {
      for (const table of ['runs', 'locks'])
        db.run(`UPDATE ${table} SET seen_at = ? WHERE owner = ?`, Date.now(), owner);
      db.run('DELETE FROM broadcasts WHERE at < ?', Date.now() - BROADCAST_KEPT_MS);
    });
  });

  return {
    owner,
    lock: (name) =>
      db.write(() => {
        const held = db.get<{ owner: string; seen_at: number }>('SELECT * FROM locks WHERE name = ?', name);
        if (held && held.owner !== owner && isAlive(held.owner, held.seen_at)) return false;
        return db.run('INSERT OR REPLACE INTO locks VALUES (?, ?, ?)', name, owner, Date.now()) > 0;
      }),
    unlock: (name) => db.write(() => void db.run('DELETE FROM locks WHERE name = ? AND owner = ?', name, owner)),
    broadcast: (message) =>
      db.write(
        () => void db.run('INSERT INTO broadcasts (at, body) VALUES (?, ?)', Date.now(), JSON.stringify(message)),
      ),
    listen(listener) {
      let last = db.get<{ n: number | null }>('SELECT max(n) AS n FROM broadcasts')?.n ?? 0;
      return every(POLL_MS, () => {
        for (const { n, body } of db.all<{ n: number; body: string }>('SELECT * FROM broadcasts WHERE n > ?', last)) {
          last = n;
          listener(JSON.parse(body) as Json);
        }
      });
    },
    close() {
      for (const timer of timers) clearInterval(timer);
      openOwners.delete(owner);
      db.close();
    },
  };
}
