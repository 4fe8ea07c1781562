import type { RulebookVersion, StoredRulebooks } from '@mull/store';
import type { Connection } from './connection.js';

const VERSIONS = 'SELECT body FROM mull.rulebook_versions WHERE agent = $1';
const LOCKED = 'EXISTS (SELECT FROM mull.rulebook_locks WHERE agent = $1)';

export async function rulebookAgents(db: Connection): Promise<string[]> {
  const sql = 'SELECT agent FROM mull.rulebook_versions UNION SELECT agent FROM mull.rulebook_locks';
  return (await db.query<{ agent: string }>(sql)).map(({ agent }) => agent);
}

export function rulebooksIn(db: Connection): StoredRulebooks {
  async function read(agent: string) {
    const sql = `SELECT ${LOCKED} AS locked, (${VERSIONS} ORDER BY version DESC LIMIT 1) AS body`;
    const [{ locked, body }] = (await db.query(sql, [agent])) as [{ locked: boolean; body: string | null }];
    return { locked, latest: body ? (JSON.parse(body) as RulebookVersion) : undefined };
  }

  return {
    contract: 1,
    read,
    versions: async (agent) =>
      (await db.query<{ body: string }>(`${VERSIONS} ORDER BY version`, [agent])).map(({ body }) => JSON.parse(body)),
    async append(agent, version) {
      const values = [agent, version.version, JSON.stringify(version)];
      await db.query(
        `INSERT INTO mull.rulebook_versions SELECT $1, $2::int, $3 WHERE NOT ${LOCKED}
         AND $2 = (SELECT coalesce(max(version), 0) + 1 FROM mull.rulebook_versions WHERE agent = $1) ON CONFLICT DO NOTHING`,
        values,
      );
      // Read back, which is right too when the statement had to be sent twice.
      if ((await db.query(`${VERSIONS} AND version = $2 AND body = $3`, values)).length) return 'saved';
      return (await read(agent)).locked ? 'locked' : 'taken';
    },
    async setLocked(agent, locked) {
      const lock = 'INSERT INTO mull.rulebook_locks VALUES ($1) ON CONFLICT DO NOTHING';
      await db.query(locked ? lock : 'DELETE FROM mull.rulebook_locks WHERE agent = $1', [agent]);
    },
  };
}
